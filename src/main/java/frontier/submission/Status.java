package frontier.submission;

import java.util.Locale;

/** How far a grading has got. */
public enum Status {
    QUEUED,
    RUNNING,
    GRADED;

    /** As the HTTP API writes it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
