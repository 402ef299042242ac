package frontier.wire;

import java.io.Serializable;

/**
 * What student code may use on one request.
 *
 * @param steps as the guard's meter counts them
 * @param stepsPerEstimate added to those each time that a heuristic is asked
 * @param peakEstimateSteps the most that one estimate may take
 * @param items the most expansions, estimates, or steps of a path
 * @param loadedBytes the most bytes of classes and resources that the task may have loaded by then
 */
public record Budget(long steps, long stepsPerEstimate, long peakEstimateSteps, int items, long loadedBytes)
        implements Serializable {
    /** No request is allowed more steps than this, whatever its estimates add. */
    public static final long MOST_STEPS = 100_000_000_000L;

    /** The most that may be printed on one request. */
    public static final long PRINTED_BYTES = 64L << 20;

    /** How much of that is sent to the judge. */
    public static final int SHOWN_BYTES = 4096;

    /** The steps allowed once so many estimates have been asked for. */
    public long stepsAfter(long estimates) {
        return Math.min(MOST_STEPS, steps + estimates * stepsPerEstimate);
    }
}
