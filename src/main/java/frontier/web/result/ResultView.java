package frontier.web.result;

import frontier.grading.GradingQueue;
import frontier.judge.report.InstanceReport;
import frontier.judge.report.Report;
import frontier.judge.report.TaskReport;
import frontier.judge.report.TieRange;
import frontier.problemset.Decimals;
import frontier.problemset.ProblemSet;
import frontier.problemset.Task;
import frontier.submission.Results;
import frontier.submission.Summary;
import frontier.web.view.Links;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The body of a result page, graded or not.
 *
 * @param state one line on how far it has got
 * @param tasks while it runs, only those that are finished, and without their instances
 * @param waiting the ids of the other tasks
 */
public record ResultView(boolean graded, String state, List<TaskView> tasks, List<String> waiting) {
    /** One task. {@code references} are the titles of its references, by key. */
    public record TaskView(
            TaskReport report, Map<String, String> references, boolean hasRanges, boolean open, List<Row> rows) {
        public int columns() {
            return references.size() + (hasRanges ? 7 : 6);
        }
    }

    /** One instance. {@code replay} is empty for a hidden one. */
    public record Row(InstanceReport instance, String replay) {
        public String remark() {
            return instance.hidden() ? "hidden" : instance.counted() ? "" : "not in the total";
        }

        public String range() {
            TieRange range = instance.tieRange();
            return range == null
                    ? ""
                    : Decimals.count(range.least())
                            + (range.most() == range.least() ? "" : "–" + Decimals.count(range.most()));
        }

        public boolean hasNotes() {
            return !instance.message().isEmpty() || !instance.output().isEmpty();
        }
    }

    static ResultView inProgress(Summary summary, Optional<GradingQueue.Place> place, Report progress, ProblemSet set) {
        List<TaskView> tasks = progress.tasks().stream()
                .map(task -> new TaskView(task, Map.of(), false, false, List.of()))
                .toList();
        List<String> ids = set.codeTasks().stream().map(Task::id).toList();
        String state = summary.stage() == Summary.Stage.RUNNING
                ? "Running: " + tasks.size() + " of " + ids.size() + " tasks done"
                : place.map(ResultView::describe).orElse("Queued");
        return new ResultView(false, state, tasks, ids.subList(Math.min(tasks.size(), ids.size()), ids.size()));
    }

    private static String describe(GradingQueue.Place place) {
        return place.own() > 0
                ? "Queued, behind " + place.own() + " more from the same student"
                : "Queued, in place " + (place.others() + 1);
    }

    static ResultView graded(Results.Detail detail, Report report) {
        String open = Advice.firstFailure(report).map(TaskReport::id).orElse("");
        return new ResultView(
                true,
                "Graded "
                        + (detail.countsHidden()
                                ? "on all instances, hidden ones included"
                                : "on the visible instances"),
                report.tasks().stream()
                        .map(task -> new TaskView(
                                task,
                                task.referenceTitles(),
                                task.instances().stream().anyMatch(instance -> instance.tieRange() != null),
                                task.id().equals(open),
                                rows(detail.summary().id(), task)))
                        .toList(),
                List.of());
    }

    static List<Row> rows(long submission, TaskReport task) {
        List<Row> rows = new ArrayList<>();
        int visible = 0;
        for (InstanceReport instance : task.instances()) {
            rows.add(new Row(instance, instance.hidden() ? "" : Links.replay(submission, task.id(), ++visible)));
        }
        return rows;
    }
}
