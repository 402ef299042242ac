package frontier.submission;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An assignment's rules do not allow a submission now. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final @Nullable Duration retryAfter;

    RefusedException(String message, @Nullable Duration retryAfter) {
        super(message);
        this.retryAfter = retryAfter;
    }

    /** How long until it would be allowed, if waiting helps. */
    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
