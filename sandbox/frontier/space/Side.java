package frontier.space;

/** The end that a search grows from. */
public enum Side {
    FORWARD,
    BACKWARD;

    public Side other() {
        return this == FORWARD ? BACKWARD : FORWARD;
    }
}
