package frontier.runner.wire;

/**
 * All that the judge learns from one request.
 *
 * @param values a heuristic's estimates, in the order asked
 * @param loadedBytes the classes and resources that the task has loaded so far
 * @param output the beginning of what was printed
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record Run(Trace trace, double[] values, Outcome outcome, long steps, long loadedBytes, String output) {
    /** A run of which only the end is known. */
    public static Run cutShort(Outcome outcome, String output) {
        return new Run(new Trace(new int[0]), new double[0], outcome, 0, 0, output);
    }
}
