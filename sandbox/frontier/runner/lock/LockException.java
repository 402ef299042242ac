package frontier.runner.lock;

/** The lock could not be applied, or did not hold when tried. */
public final class LockException extends Exception {
    private static final long serialVersionUID = 1;

    private final String reason;

    LockException(String reason) {
        super(reason);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
