package frontier.engine.judge;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Task;
import frontier.wire.Budget;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** The budgets of one task. Where it sets none, they grow with the work that the references needed. */
record BudgetPolicy(Task task) {
    private static final long LEAST_STEPS = 1_000_000_000;

    /** A HashMap and a PriorityQueue take about 2,000. This leaves room to scan all of OPEN at every expansion... */
    private static final long STEPS_PER_EXPANSION = 250_000;

    /** ...up to here, and beyond that still twenty times what they take. */
    private static final long AMPLE_STEPS = 20_000_000_000L;

    private static final long LEAST_STEPS_PER_EXPANSION = 40_000;

    private static final long PLANNER_STEPS = 5_000_000_000L;
    private static final long PREPARE_STEPS = 5_000_000_000L;

    /** Enough for a breadth-first search from every dot of a maze, at every estimate. */
    private static final long ESTIMATE_STEPS = 5_000_000;

    /** The audit asks about states that a search avoids, which may cost more. */
    private static final long AUDIT_FACTOR = 4;

    /** Far above anything that the effort rule accepts. It bounds the trace that the judge must hold. */
    private static final long CALLS_PER_EXPANSION = 40;

    private static final long LEAST_CALLS = 1_000_000;

    /** Deepening without a check for cycles is right, but takes many times the reference's expansions. */
    private static final long LEAST_DEEPENING_CALLS = 10_000_000;

    /** So many reference expansions give the steps for that many calls. */
    private static final long LEAST_DEEPENING_WORK = 25_000;

    private static final long MOST_CALLS = 20_000_000;
    private static final long LEAST_FORMULATION_CALLS = 200_000;
    private static final long MOST_ESTIMATES = 2_500_000;

    /** Processor time is only a backstop, for JDK work that the meter cannot see, so it is set for a slow machine. */
    private static final long STEPS_PER_CPU_SECOND = 100_000_000;

    private static final long SPARE_CPU_SECONDS = 10;

    private static final long LEAST_TASK_CPU_SECONDS = 120;

    /** A HashMap and a PriorityQueue make fifty times as many. */
    private static final long EXPANSIONS_PER_CPU_SECOND = 20_000;

    Budget forSolver(ReferenceResult reference, Algorithm algorithm) {
        long expansions = mostExpansions(reference);
        long least = algorithm.deepens() ? LEAST_DEEPENING_CALLS : LEAST_CALLS;
        long calls = between(least, CALLS_PER_EXPANSION * expansions, MOST_CALLS);
        return budget(steps(Math.max(expansions, algorithm.deepens() ? LEAST_DEEPENING_WORK : 0)), 0, calls);
    }

    Budget forFormulation(ReferenceResult reference) {
        return budget(
                steps(reference.states()), 0, between(LEAST_FORMULATION_CALLS, 5L * reference.states(), MOST_CALLS));
    }

    Budget forPlanner() {
        return budget(Objects.requireNonNullElse(task.overrides().steps(), PLANNER_STEPS), 0, LEAST_CALLS);
    }

    Budget forPrepare() {
        return budget(Objects.requireNonNullElse(task.overrides().prepareSteps(), PREPARE_STEPS), 0, 0);
    }

    /** A search may run well ahead of its mean, since caches fill early. The mean itself is checked at the end. */
    Budget forGuidedSearch(ReferenceResult reference) {
        long usual = reference.expansions().getOrDefault(Algorithm.ASTAR.key(), MOST_ESTIMATES);
        return budget(LEAST_STEPS, estimateSteps(), between(LEAST_CALLS, 8 * usual, MOST_ESTIMATES));
    }

    Budget forAudit(int states) {
        return budget(LEAST_STEPS, AUDIT_FACTOR * estimateSteps(), states);
    }

    long estimateSteps() {
        return Objects.requireNonNullElse(task.overrides().estimateSteps(), ESTIMATE_STEPS);
    }

    Duration cpu(Budget budget) {
        long derived = SPARE_CPU_SECONDS + budget.stepsAfter(budget.items()) / STEPS_PER_CPU_SECOND;
        return Duration.ofSeconds(Objects.requireNonNullElse(task.overrides().cpuSeconds(), derived));
    }

    /** The cap on all of the task's runs together. */
    Duration cpuInAll(List<ReferenceResult> references) {
        long derived = LEAST_TASK_CPU_SECONDS
                + references.stream().mapToLong(BudgetPolicy::mostExpansions).sum() / EXPANSIONS_PER_CPU_SECOND;
        long onOne = Objects.requireNonNullElse(task.overrides().cpuSeconds(), 0L);
        return Duration.ofSeconds(
                Objects.requireNonNullElse(task.overrides().taskCpuSeconds(), Math.max(derived, onOne)));
    }

    private long steps(long expansions) {
        long ample = Math.max(AMPLE_STEPS, LEAST_STEPS_PER_EXPANSION * expansions);
        long derived = between(LEAST_STEPS, STEPS_PER_EXPANSION * expansions, Math.min(ample, Budget.MOST_STEPS));
        return Objects.requireNonNullElse(task.overrides().steps(), derived);
    }

    private Budget budget(long steps, long stepsPerEstimate, long items) {
        return new Budget(
                steps,
                stepsPerEstimate,
                (int) items,
                Objects.requireNonNullElse(task.overrides().loadedBytes(), Long.MAX_VALUE));
    }

    private static long mostExpansions(ReferenceResult reference) {
        return reference.expansions().values().stream().reduce(0L, Math::max);
    }

    private static long between(long least, long value, long most) {
        return Math.min(most, Math.max(least, value));
    }
}
