package frontier.judge.report;

import java.util.Comparator;
import java.util.List;

/**
 * How a submission did on one task.
 *
 * @param message why the task could not be run, or the message of the instance that decided its verdict
 */
public record TaskReport(
        String id,
        Verdict verdict,
        double score,
        double maxScore,
        long expansions,
        long steps,
        String message,
        List<InstanceReport> instances) {

    /** A task has the verdict of its worst instance, which is the first of those that earn least. */
    public static TaskReport of(String id, double points, List<InstanceReport> instances) {
        InstanceReport worst = instances.stream()
                .min(Comparator.comparingDouble(InstanceReport::share)
                        .thenComparing(instance -> instance.verdict() == Verdict.NOT_RUN))
                .orElse(null);
        if (worst == null) {
            return notRun(id, points, Verdict.NOT_RUN, "Every instance of this task is hidden.");
        }
        long expansions =
                instances.stream().mapToLong(InstanceReport::expansions).sum();
        long steps = instances.stream().mapToLong(InstanceReport::steps).sum();
        String message = worst.verdict() == Verdict.ACCEPTED ? "" : worst.name() + ": " + worst.message();
        return new TaskReport(
                id, worst.verdict(), points * worst.share(), points, expansions, steps, message, instances);
    }

    public static TaskReport notRun(String id, double points, Verdict verdict, String message) {
        return new TaskReport(id, verdict, 0, points, 0, 0, message, List.of());
    }

    /** The report as it would be if the task had no hidden instances. */
    TaskReport visibleOnly() {
        return instances.isEmpty()
                ? this
                : of(
                        id,
                        maxScore,
                        instances.stream()
                                .filter(instance -> !instance.hidden())
                                .toList());
    }

    /** The verdict and totals of all instances, with the details of the visible ones alone. */
    TaskReport released() {
        TaskReport visible = visibleOnly();
        return new TaskReport(
                id,
                verdict,
                score,
                maxScore,
                expansions,
                steps,
                verdict == visible.verdict ? visible.message : "This verdict comes from the hidden instances.",
                visible.instances);
    }
}
