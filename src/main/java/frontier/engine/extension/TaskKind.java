package frontier.engine.extension;

import frontier.api.Point;
import frontier.common.BadFileException;
import frontier.engine.judge.Examiner;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.YamlFields;
import frontier.space.Definition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A kind of task: how its keys are read, and what must be known of an instance before it can be judged. */
public abstract class TaskKind {
    private final String key;
    private final List<String> keys;

    /** {@code key} names it in set.yaml, and {@code keys} are those that not every task may have. */
    protected TaskKind(String key, String... keys) {
        this.key = key;
        this.keys = List.of(keys);
    }

    public final String key() {
        return key;
    }

    public final List<String> keys() {
        return keys;
    }

    /** Whether it names a class and has instances. Its rules must then be an {@link Examiner}. */
    public boolean isCode() {
        return true;
    }

    public abstract TaskRules read(YamlFields task, Catalog catalog);

    /** What its reports give beside the references, though no task can ask for it. */
    public List<ReferenceAlgorithm> yardsticks() {
        return List.of();
    }

    /** Throws {@link BadFileException} for an instance that the task cannot be judged on. */
    public ReferenceResult reference(Task task, Instance instance, ReferenceSearches searches) {
        return ReferenceResult.of(searches.optimum(task, instance).cost(), 0, Map.of(), 0, List.of());
    }

    /** What the author of a sound task should know, each as the end of a sentence. */
    public List<String> notes(Task task, List<ReferenceResult> references) {
        return List.of();
    }

    /** What a cost that an instance's file lists should be. */
    public double optimalCost(Task task, Instance instance, ReferenceSearches searches) {
        return searches.optimum(task, instance).cost();
    }

    /**
     * How an answer is drawn, for a kind whose answers are routes in the plane.
     *
     * @param answer gives no points where there is none to show
     */
    public Optional<RouteDrawing> drawing(
            Task task, Definition problem, Supplier<List<Point>> answer, ReferenceSearches searches) {
        return Optional.empty();
    }

    /** For each instance, a number that a solution's part of the task's total is about in proportion to. */
    public List<Double> sizes(Task task, List<ReferenceResult> references, Catalog catalog) {
        Optional<String> own = task.rules()
                .search()
                .or(task.rules()::guidedSearch)
                .map(search -> catalog.referenceOf(search.algorithm()).name());
        List<Double> sizes = new ArrayList<>();
        for (int i = 0; i < references.size(); i++) {
            ReferenceResult reference = references.get(i);
            // An instance that the reference gave up on is of no known size. It is left out, unless the total needs it.
            long unknown = task.instances().get(i).counted() ? ReferenceSearches.MOST_FOR_COMPARISON : 0;
            sizes.add(own.map(name -> reference.expansions().getOrDefault(name, unknown))
                    .orElse((long) reference.states())
                    .doubleValue());
        }
        return sizes;
    }
}
