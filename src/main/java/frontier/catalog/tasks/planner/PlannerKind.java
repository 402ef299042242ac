package frontier.catalog.tasks.planner;

import frontier.engine.extension.Catalog;
import frontier.engine.extension.Domain.Effort;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.Solved;
import frontier.engine.extension.TaskKind;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.YamlFields;
import frontier.search.SearchResult;
import java.util.List;
import java.util.Map;

/** {@code kind: planner}: the student finds a list of actions, by any method. */
public final class PlannerKind extends TaskKind {
    public PlannerKind() {
        super("planner", "steps");
    }

    @Override
    public TaskRules read(YamlFields task, Catalog catalog) {
        return new PlannerTask();
    }

    @Override
    public ReferenceResult reference(Task task, Instance instance, ReferenceSearches searches) {
        Double cost = searches.optimum(instance.definition(), Effort.OPTIONAL)
                .map(Solved::cost)
                .orElse(null);
        if (cost != null && cost == SearchResult.NO_PATH) {
            throw instance.error("has no solution, which a planner has no way to say.");
        }
        return ReferenceResult.of(cost, 0, Map.of(), 0, List.of());
    }

    @Override
    public List<Double> sizes(Task task, List<ReferenceResult> references, Catalog catalog) {
        if (references.stream().allMatch(one -> one.optimalCost() != null)) {
            return references.stream().map(ReferenceResult::cheapest).toList();
        }
        return task.instances().stream()
                .map(Instance::definition)
                .map(problem -> catalog.domainOf(problem).leastCost(problem))
                .toList();
    }
}
