package frontier.engine.verify;

import static frontier.common.Decimals.show;

import frontier.engine.extension.Catalog;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskOrigins;
import frontier.space.Definition;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds what is probably not as a set's author meant it, though the set can be judged as it stands. */
public final class SetWarnings {
    private SetWarnings() {}

    /** Those that bar publishing. */
    public static List<String> of(ProblemSet set, ReferenceSearches searches) {
        Set<String> warnings = new LinkedHashSet<>();
        for (Task task : set.tasks()) {
            for (Instance instance : task.instances()) {
                Definition problem = instance.definition();
                task.rules()
                        .search()
                        .flatMap(search -> searches.catalog().domainOf(problem).warning(problem, search))
                        .ifPresent(cause -> warnings.add(instance.origin() + ": " + cause));
            }
        }
        warnings.addAll(new ListedCosts(searches).warnings(set));
        return List.copyOf(warnings);
    }

    /** The tasks whose points no tier earns. */
    static List<String> ofTiers(ProblemSet set, TaskOrigins origins) {
        return set.codeTasks().stream()
                .filter(task -> !task.scoring().tiers().isEmpty())
                .filter(task -> task.scoring().pointsFor(0) < task.scoring().points())
                .map(task -> origins.of(task, "tiers") + "no tier earns its "
                        + show(task.scoring().points()) + " points.")
                .toList();
    }

    /** The instances that look like slips. They do not bar publishing, since an author may want such a trap. */
    public static List<String> slips(ProblemSet set, Catalog catalog) {
        return set.tasks().stream()
                .flatMap(task -> task.instances().stream())
                .flatMap(one -> catalog.domainOf(one.definition()).slip(one.definition()).stream()
                        .map(cause -> one.origin() + ": " + cause))
                .distinct()
                .toList();
    }
}
