package frontier.wire;

import java.io.IOException;

/** A runner sent bytes that its own code never would, so the submission must have written them. */
public final class GarbledReplyException extends IOException {
    public GarbledReplyException(String message) {
        super(message);
    }

    public Outcome.Failed asFailure() {
        return new Outcome.Failed(
                Outcome.Cause.FORBIDDEN,
                "The solver wrote to the judge's pipe (" + getMessage() + "). Print with System.out.");
    }
}
