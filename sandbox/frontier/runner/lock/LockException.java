package frontier.runner.lock;

/** The lock could not be applied, or did not hold when tried. */
public final class LockException extends Exception {
    LockException(String reason) {
        super(reason);
    }
}
