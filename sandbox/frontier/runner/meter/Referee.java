package frontier.runner.meter;

import frontier.wire.Outcome;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The run that the guard reports to. */
public interface Referee {
    /** Ends the run. It never returns, so no catch or finally block of the solver can undo it. */
    Error abort(Outcome.Cause cause, String detail);

    /** The submission's own frames on the current stack, each on a new line. */
    String whereabouts();

    /** One of the submission's files, or null. */
    @Nullable
    InputStream resource(String name);
}
