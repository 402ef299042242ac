package frontier.engine.extension;

/** How hard to work on a problem whose size has no bound. */
public enum Effort {
    /** Someone is waiting: about a second. */
    QUICK,
    /** The answer is only for comparison, so leave what is likely to be too hard. */
    OPTIONAL,
    FULL
}
