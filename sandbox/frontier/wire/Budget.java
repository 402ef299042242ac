package frontier.wire;

import java.io.Serializable;
import java.time.Duration;

/**
 * What student code may use on one request.
 *
 * @param steps as the guard's meter counts them
 * @param stepsPerEstimate added to those each time that a heuristic is asked
 * @param peakEstimateSteps the most that one estimate may take
 * @param items the most expansions, estimates, steps of a path, or coordinates of a route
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

    /** The most different names in a list of actions. */
    public static final int ACTION_NAMES = 20_000;

    /** The time of a set's own domain is given back to the student in these units, up to five minutes a request. */
    public static final Duration DOMAIN_TICK = Duration.ofMillis(100);

    static final int MOST_DOMAIN_TICKS = 3000;

    /** The steps allowed once so many estimates have been asked for. */
    public long stepsAfter(long estimates) {
        return Math.min(MOST_STEPS, steps + estimates * stepsPerEstimate);
    }
}
