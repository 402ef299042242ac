package frontier.own;

/**
 * What the judge can ask of a domain's host. A request is one of these as a byte, and then its arguments. A reply is
 * {@link #MAGIC}, a {@link Status} as a byte, and then its values. Most begin with the domain's class and a text.
 */
public enum HostCall {
    /** The texts in a file. */
    SPLIT,
    /** Given seeds, a text for each. */
    RANDOM,
    /** Given another text, a number of states and whether actions need names, holds the domain to its contract on a sample of that size. */
    CHECK,
    /** Given a new number for it, opens an instance and gives the beginning of its graph. */
    OPEN,
    /** Given a number and a graph's calls, builds that graph again and gives its digest. */
    RESTORE,
    /** Given a trace and packed states, meets them in a new copy of the domain. It gives the digest, and the bytes taken. */
    REPEAT,
    /** This and the rest begin with a graph's number and size. Given calls and a lookahead, it gives the growth. */
    FETCH,
    /** Given a trace, the growth that it needs. */
    FOLLOW,
    /** Given states and whether to draw them, their texts. */
    SHOW;

    public static final int MAGIC = 0xD0A1_1E9C;

    public enum Status {
        DONE,
        /** The host does not have that graph, or not any more. */
        MISSING,
        /** The domain broke a rule, and a text says how. The host has ended. */
        FAULT,
        /** The same where its heap is full. */
        FULL
    }
}
