package frontier.engine.problemset;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A task's own budgets. A null leaves the default.
 *
 * @param steps on one instance
 * @param prepareSteps for a heuristic's constructor and {@code prepare}
 * @param estimateSteps for the mean {@code estimate}
 * @param peakEstimateSteps for any one {@code estimate}
 * @param loadedBytes of classes and resources
 * @param cpuSeconds the backstop on one instance
 * @param taskCpuSeconds the cap on all instances together
 */
public record BudgetOverrides(
        @Nullable Long steps,
        @Nullable Long prepareSteps,
        @Nullable Long estimateSteps,
        @Nullable Long peakEstimateSteps,
        @Nullable Long loadedBytes,
        @Nullable Long cpuSeconds,
        @Nullable Long taskCpuSeconds)
        implements Serializable {}
