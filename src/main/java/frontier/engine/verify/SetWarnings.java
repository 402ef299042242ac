package frontier.engine.verify;

import static frontier.common.Decimals.show;

import frontier.engine.extension.Domain;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.search.SearchResult;
import frontier.space.Definition;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Finds what is probably not as a set's author meant it, though the set can be judged as it stands. */
public final class SetWarnings {
    private static final int MOST_LISTED_COSTS = 5;

    private SetWarnings() {}

    public static List<String> of(ProblemSet set, ReferenceSearches searches) {
        Set<String> warnings = new LinkedHashSet<>();
        Map<String, Supplier<String>> disagreeing = new LinkedHashMap<>();
        for (Task task : set.tasks()) {
            for (Instance instance : task.instances()) {
                Double listed = instance.listedCost();
                Definition problem = instance.definition();
                Domain<Definition> domain = searches.catalog().domainOf(problem);
                if (listed != null) {
                    double optimal = searches.optimum(task, instance).cost();
                    if (!agrees(listed, optimal)) {
                        disagreeing.putIfAbsent(
                                instance.origin(),
                                () -> disagreement(instance, listed, optimal)
                                        + domain.explainListedCost(problem, cost -> agrees(listed, cost)));
                    }
                }
                task.rules()
                        .search()
                        .flatMap(search -> domain.warning(problem, search))
                        .ifPresent(cause -> warnings.add(instance.origin() + ": " + cause));
            }
        }
        disagreeing.values().stream()
                .limit(MOST_LISTED_COSTS)
                .map(Supplier::get)
                .forEach(warnings::add);
        if (disagreeing.size() > MOST_LISTED_COSTS) {
            warnings.add((disagreeing.size() - MOST_LISTED_COSTS) + " more listed costs disagree.");
        }
        return List.copyOf(warnings);
    }

    /** Files round to two decimals or six digits, and MovingAI lists 0 where there is no path. */
    private static boolean agrees(double listed, double optimal) {
        return Math.abs(listed - optimal) <= Math.max(0.011, 1e-5 * optimal)
                || (listed == 0 && optimal == SearchResult.NO_PATH);
    }

    private static String disagreement(Instance instance, double listed, double optimal) {
        return instance.origin() + ": the listed cost is " + show(listed) + ", but "
                + (optimal == SearchResult.NO_PATH ? "there is no path" : "the cheapest path costs " + show(optimal))
                + ", and that is what is judged. ";
    }
}
