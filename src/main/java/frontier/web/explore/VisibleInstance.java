package frontier.web.explore;

import frontier.catalog.tasks.solver.probes.Graphs;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A visible instance of a code task. These pages reach instances only through this, so a hidden one has no address.
 *
 * @param number its place among the task's visible instances, from 1; 0 for a submission's counterexample
 */
public record VisibleInstance(Task task, int number, Instance instance) {
    static List<VisibleInstance> allOf(Task task) {
        return Numbered.visible(task.instances()).stream()
                .map(one -> new VisibleInstance(task, one.number(), one.item()))
                .toList();
    }

    /** Those that a submission was run on: its counterexample if it has one, and then the task's own. */
    static List<VisibleInstance> allOf(Task task, TaskReport result) {
        Stream<VisibleInstance> counterexample = result
                .counterexample()
                .map(InstanceReport::graph)
                .map(graph -> new VisibleInstance(task, 0, Instance.counterexample(Graphs.fromReport(graph))))
                .stream();
        return Stream.concat(counterexample, allOf(task).stream()).toList();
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
