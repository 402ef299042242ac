package frontier.runner.wire;

/**
 * What a solver may use on one instance.
 *
 * @param steps as the guard's meter counts them
 * @param expansions calls of {@code successors} and {@code predecessors}; also the longest path it may return
 */
public record Budget(long steps, int expansions) {
    /** The most that may be printed on one instance. */
    public static final long PRINTED_BYTES = 64L << 20;

    /** How much of that is sent to the judge. */
    public static final int SHOWN_BYTES = 4096;
}
