package frontier.judge.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How a submission did on a set. As the judge makes it, it holds the hidden instances, and is for staff only. */
public record Report(double score, double maxScore, List<TaskReport> tasks) {
    public static Report of(List<TaskReport> tasks) {
        return new Report(total(tasks, TaskReport::score), total(tasks, TaskReport::maxScore), tasks);
    }

    /** Added as decimals, so that 0.1 and 0.2 points make 0.3. */
    private static double total(List<TaskReport> tasks, ToDoubleFunction<TaskReport> points) {
        return tasks.stream()
                .map(task -> BigDecimal.valueOf(points.applyAsDouble(task)))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .doubleValue();
    }

    /** What a student may see, before or after the assignment releases its hidden results. */
    public Report forStudent(boolean released) {
        return of(tasks.stream()
                .map(released ? TaskReport::released : TaskReport::visibleOnly)
                .toList());
    }

    public boolean allAccepted() {
        return tasks.stream().allMatch(task -> task.verdict() == Verdict.ACCEPTED);
    }
}
