package frontier.judge;

import frontier.problemset.Task;
import frontier.runner.wire.Budget;
import java.time.Duration;
import java.util.Collections;

/** What a solver may use on one instance. The defaults grow with the work that the references needed there. */
record Limits(Budget budget, Duration cpu) {
    private static final long LEAST_STEPS = 1_000_000_000;

    /** A HashMap and a PriorityQueue take about 2,000. This leaves room to scan all of OPEN at every expansion. */
    private static final long STEPS_PER_EXPANSION = 250_000;

    /** Far above anything that the effort rule accepts. It bounds the trace that the judge must hold. */
    private static final long CALLS_PER_EXPANSION = 40;

    private static final long LEAST_CALLS = 1_000_000;
    private static final long MOST_CALLS = 20_000_000;

    /** Processor time is only a backstop, for JDK work that the meter cannot see, so it is set for a slow machine. */
    private static final long STEPS_PER_CPU_SECOND = 100_000_000;

    private static final long SPARE_CPU_SECONDS = 10;

    static Limits of(Task task, References.Reference reference) {
        long expansions = Collections.max(reference.expansions().values());
        long steps = task.steps().orElse(between(LEAST_STEPS, STEPS_PER_EXPANSION * expansions, Task.MOST_STEPS));
        return new Limits(
                new Budget(steps, (int) between(LEAST_CALLS, CALLS_PER_EXPANSION * expansions, MOST_CALLS)),
                task.cpuLimit().orElse(Duration.ofSeconds(SPARE_CPU_SECONDS + steps / STEPS_PER_CPU_SECOND)));
    }

    private static long between(long least, long value, long most) {
        return Math.min(most, Math.max(least, value));
    }
}
