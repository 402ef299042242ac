package frontier.wire;

/**
 * The kinds of reply. On the wire each is {@link #MAGIC}, its ordinal as a byte, a two-byte length and that many bytes.
 * The magic number makes stray bytes an error at once, where they could otherwise pass for a length and stall both ends.
 */
enum Frame {
    /** The runner awaits requests. */
    READY,
    /** The runner could not start; the text says why. */
    UNABLE,
    CALLS,
    OUTPUT,
    /** A {@link Usage}. */
    USAGE,
    /** Some states of the path that the next {@link #ROUTE} ends. */
    STATES,
    ROUTE,
    COST,
    /** Also ends a job that has no answer but its values. */
    NO_PATH,
    FAILED,
    VALUES,
    /** The next of the names that a list of actions refers to. */
    NAME,
    /** A set's own domain has run for another {@link Budget#DOMAIN_TICK}. */
    TICK;

    static final int MAGIC = 0xF7A5_1E9C;
    static final int HEADER_BYTES = 7;
    static final int MOST_BYTES = 16_384;
}
