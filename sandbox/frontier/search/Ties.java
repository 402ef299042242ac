package frontier.search;

/** Which of two states with equal priority a reference expands first. */
public enum Ties {
    /** The one with the larger g. */
    DEEPER,
    /** The one that has waited longer, as in Berkeley's published counts. */
    FIFO
}
