package frontier.web.view;

import frontier.course.Course;
import frontier.judge.report.InstanceReport;
import frontier.judge.report.Report;
import frontier.judge.report.TaskReport;
import frontier.problemset.Decimals;
import frontier.problemset.Verdict;
import frontier.submission.Results;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A submission's result page. It has no tasks until it is graded. */
public record ResultView(
        String assignment,
        String assignmentPath,
        SubmissionRow submission,
        boolean graded,
        String scope,
        List<TaskView> tasks) {

    /** One task. The first that needs work is shown {@code open}. */
    public record TaskView(
            String id,
            Badge verdict,
            String score,
            String total,
            List<String> references,
            String message,
            boolean open,
            List<InstanceView> instances) {}

    /** One row of a task's table. {@code references} are the expansions of its task's references. */
    public record InstanceView(
            String name,
            String remark,
            Badge verdict,
            String cost,
            String optimalCost,
            String expansions,
            List<String> references,
            String steps,
            String message,
            String output) {

        public boolean hasNotes() {
            return !message.isEmpty() || !output.isEmpty();
        }
    }

    public static ResultView of(Results.Detail detail) {
        Course course = detail.reader().course();
        Report report = detail.report();
        List<TaskReport> tasks = report == null ? List.of() : report.tasks();
        List<TaskReport> judged =
                tasks.stream().filter(task -> !task.instances().isEmpty()).toList();
        String open = Stream.concat(judged.stream().filter(task -> task.verdict() != Verdict.ACCEPTED), judged.stream())
                .map(TaskReport::id)
                .findFirst()
                .orElse("");
        return new ResultView(
                detail.assignment().title(),
                Words.path(course, detail.assignment()),
                SubmissionRow.of(detail.summary(), course),
                report != null,
                detail.countsHidden() ? "on all instances, hidden ones included" : "on the visible instances",
                tasks.stream().map(task -> task(task, task.id().equals(open))).toList());
    }

    private static TaskView task(TaskReport task, boolean open) {
        return new TaskView(
                task.id(),
                Badge.of(task.verdict()),
                Words.score(task.score(), task.maxScore()) + (task.scoring().bonus() ? " bonus" : ""),
                task.describeTotal(),
                List.copyOf(task.referenceTitles().values()),
                task.message(),
                open,
                task.instances().stream()
                        .map(instance ->
                                instance(instance, task.referenceTitles().keySet()))
                        .toList());
    }

    private static InstanceView instance(InstanceReport instance, Set<String> references) {
        return new InstanceView(
                instance.name(),
                instance.hidden() ? "hidden" : instance.counted() ? "" : "not in the total",
                Badge.of(instance.verdict()),
                Words.cost(instance.cost()),
                Words.cost(instance.optimalCost()),
                Decimals.count(instance.expansions()),
                references.stream().map(instance::describeReference).toList(),
                Decimals.count(instance.steps()),
                instance.message(),
                instance.output());
    }
}
