package frontier.catalog.tasks.formulation;

import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.TaskKind;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.YamlFields;
import frontier.search.Reachable;
import frontier.search.SearchResult;
import java.util.List;
import java.util.Map;

/** {@code kind: formulation}: the student writes a problem for the judge's breadth-first search. */
public final class FormulationKind extends TaskKind {
    private static final long MOST_EXPANSIONS = 1_000_000;

    public FormulationKind() {
        super("formulation", "steps");
    }

    @Override
    public TaskRules read(YamlFields task, Catalog catalog) {
        return new FormulationTask();
    }

    @Override
    public ReferenceResult reference(Task task, Instance instance, ReferenceSearches searches) {
        double cost = searches.optimum(task, instance).cost();
        SearchResult breadthFirst = searches.finish(BestFirst.BFS, instance, 1, task.ties(), MOST_EXPANSIONS);
        if (breadthFirst.cost() != cost) {
            throw instance.error("has moves that do not cost 1, so it cannot be formulated for breadth-first search.");
        }
        int states = Reachable.within(instance.definition().open(), cost < 0 ? Integer.MAX_VALUE : (int) cost);
        return ReferenceResult.of(cost, 0, Map.of(BestFirst.BFS.name(), breadthFirst), states, List.of());
    }
}
