package frontier.wire;

/**
 * What student code used on one request.
 *
 * @param peakEstimateSteps the most steps that one estimate took
 * @param loadedBytes the classes and resources that the task has loaded so far
 * @param digest on a set's own domain, a hash of the moves that the runner's copy gave
 */
public record Usage(long steps, long peakEstimateSteps, long loadedBytes, long digest) {
    static final Usage UNKNOWN = new Usage(0, 0, 0, 0);

    boolean isPossible() {
        return steps >= 0 && steps <= Budget.MOST_STEPS && peakEstimateSteps >= 0 && loadedBytes >= 0;
    }
}
