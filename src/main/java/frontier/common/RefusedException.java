package frontier.common;

import java.time.Duration;

/** A request cannot be done, and nothing was changed. The message is for the person who asked. */
public final class RefusedException extends RuntimeException {
    /** What is in the way. */
    public enum Ground {
        INVALID,
        NOT_ALLOWED,
        /** Something else has to happen first, or has happened meanwhile. */
        CONFLICT,
        /** What a form showed has changed since. */
        STALE,
        TOO_SOON,
        NO_ROOM
    }

    private final Ground ground;
    private final Duration retryAfter;

    private RefusedException(Ground ground, String message, Duration retryAfter) {
        super(message);
        this.ground = ground;
        this.retryAfter = retryAfter;
    }

    public static RefusedException invalid(String message) {
        return new RefusedException(Ground.INVALID, message, Duration.ZERO);
    }

    public static RefusedException notAllowed(String message) {
        return new RefusedException(Ground.NOT_ALLOWED, message, Duration.ZERO);
    }

    public static RefusedException conflict(String message) {
        return new RefusedException(Ground.CONFLICT, message, Duration.ZERO);
    }

    static RefusedException stale(String message) {
        return new RefusedException(Ground.STALE, message, Duration.ZERO);
    }

    public static RefusedException noRoom(String message) {
        return new RefusedException(Ground.NO_ROOM, message, Duration.ZERO);
    }

    /** The message goes on to say how long to wait. */
    public static RefusedException tooSoon(String message, Duration wait) {
        Duration minutes = wait.plusSeconds(59);
        String time = wait.toSeconds() < 60
                ? (wait.toSeconds() + 1) + " s"
                : (minutes.toHours() == 0 ? "" : minutes.toHours() + " h ") + minutes.toMinutesPart() + " min";
        return new RefusedException(Ground.TOO_SOON, message + " Try again in " + time + ".", wait);
    }

    public Ground ground() {
        return ground;
    }

    /** Zero where waiting does not help. */
    public Duration retryAfter() {
        return retryAfter;
    }
}
