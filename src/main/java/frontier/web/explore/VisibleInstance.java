package frontier.web.explore;

import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import java.util.List;
import java.util.Optional;

/**
 * A visible instance of a code task. These pages reach instances only through this, so a hidden one has no address.
 *
 * @param number its place among the task's visible instances, from 1
 */
public record VisibleInstance(Task task, int number, Instance instance) {
    static List<VisibleInstance> allOf(Task task) {
        return Numbered.visible(task.instances()).stream()
                .map(one -> new VisibleInstance(task, one.number(), one.item()))
                .toList();
    }

    static Optional<VisibleInstance> find(ProblemSet set, String key) {
        return set.codeTasks().stream()
                .flatMap(task -> allOf(task).stream())
                .filter(instance -> instance.key().equals(key))
                .findFirst();
    }

    /** As addresses write it. */
    public String key() {
        return task.id() + "/" + number;
    }

    public String name() {
        return instance.name();
    }
}
