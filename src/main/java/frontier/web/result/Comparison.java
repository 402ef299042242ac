package frontier.web.result;

import frontier.common.Decimals;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What changed since the same student's previous submission. */
public record Comparison(long previous, List<Change> changes) {
    /** A task whose verdict, score or total differs. {@code detail} gives the last two. */
    public record Change(String task, Verdict before, Verdict after, String detail) {}

    static Comparison of(long previous, Report before, Report report) {
        Map<String, TaskReport> earlier =
                before.tasks().stream().collect(Collectors.toMap(TaskReport::id, task -> task));
        return new Comparison(
                previous,
                report.tasks().stream()
                        .flatMap(task -> Stream.ofNullable(earlier.get(task.id()))
                                .map(old -> new Change(task.id(), old.verdict(), task.verdict(), detail(old, task))))
                        .filter(change -> change.before != change.after || !change.detail.isEmpty())
                        .toList());
    }

    private static String detail(TaskReport before, TaskReport after) {
        List<String> parts = new ArrayList<>();
        if (before.score() != after.score()) {
            parts.add("score " + Decimals.show(before.score()) + " → " + Decimals.show(after.score()));
        }
        // The totals of a wrong search say little.
        if (before.verdict() == Verdict.ACCEPTED && after.verdict() == Verdict.ACCEPTED) {
            if (!before.describeTotal().equals(after.describeTotal())) {
                parts.add(before.describeTotal() + " → " + after.describeTotal());
            }
            if (before.steps() != after.steps()) {
                parts.add(Decimals.count(before.steps()) + " → " + Decimals.count(after.steps()) + " steps");
            }
        }
        return String.join("; ", parts);
    }
}
