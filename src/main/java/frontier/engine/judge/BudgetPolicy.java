package frontier.engine.judge;

import frontier.engine.problemset.Task;
import frontier.wire.Budget;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** The budgets of one task. Where it sets none, they grow with the work that the references needed. */
public record BudgetPolicy(Task task) {
    public static final long LEAST_STEPS = 1_000_000_000;
    public static final long LEAST_CALLS = 1_000_000;

    /** It bounds the trace that the judge must hold. */
    public static final long MOST_CALLS = 20_000_000;

    /** A HashMap and a PriorityQueue take about 2,000. This leaves room to scan all of OPEN at every expansion... */
    private static final long STEPS_PER_EXPANSION = 250_000;

    /** ...up to here, and beyond that still twenty times what they take. */
    private static final long AMPLE_STEPS = 20_000_000_000L;

    private static final long LEAST_STEPS_PER_EXPANSION = 40_000;

    /** Processor time is only a backstop, for JDK work that the meter cannot see, so it is set for a slow machine. */
    private static final long STEPS_PER_CPU_SECOND = 100_000_000;

    private static final long SPARE_CPU_SECONDS = 10;

    private static final long LEAST_TASK_CPU_SECONDS = 120;

    /** A HashMap and a PriorityQueue make fifty times as many. */
    private static final long EXPANSIONS_PER_CPU_SECOND = 20_000;

    private static final long PEAK_OVER_MEAN = 10;

    Duration cpu(Budget budget) {
        long derived = SPARE_CPU_SECONDS + budget.stepsAfter(budget.items()) / STEPS_PER_CPU_SECOND;
        return Duration.ofSeconds(Objects.requireNonNullElse(task.overrides().cpuSeconds(), derived));
    }

    /** The cap on all of the task's runs together. */
    Duration cpuInAll(List<ReferenceResult> references) {
        long derived = LEAST_TASK_CPU_SECONDS
                + references.stream().mapToLong(ReferenceResult::mostExpansions).sum() / EXPANSIONS_PER_CPU_SECOND;
        long onOne = Objects.requireNonNullElse(task.overrides().cpuSeconds(), 0L);
        return Duration.ofSeconds(
                Objects.requireNonNullElse(task.overrides().taskCpuSeconds(), Math.max(derived, onOne)));
    }

    /** The steps for a search like a reference's of so many expansions. */
    public long steps(long expansions) {
        long ample = Math.max(AMPLE_STEPS, LEAST_STEPS_PER_EXPANSION * expansions);
        long derived = between(LEAST_STEPS, STEPS_PER_EXPANSION * expansions, Math.min(ample, Budget.MOST_STEPS));
        return Objects.requireNonNullElse(task.overrides().steps(), derived);
    }

    public Budget budget(long steps, long stepsPerEstimate, long items) {
        long loadedBytes = Objects.requireNonNullElse(task.overrides().loadedBytes(), Long.MAX_VALUE);
        return new Budget(steps, stepsPerEstimate, peakEstimateSteps(), (int) items, loadedBytes);
    }

    private long peakEstimateSteps() {
        Long mean = task.overrides().estimateSteps();
        return Objects.requireNonNullElse(
                task.overrides().peakEstimateSteps(), mean == null ? Long.MAX_VALUE : PEAK_OVER_MEAN * mean);
    }

    public static long between(long least, long value, long most) {
        return Math.min(most, Math.max(least, value));
    }
}
