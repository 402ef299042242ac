package frontier.teaching.publishing;

import java.time.Instant;
import java.util.List;

/**
 * A version of an assignment's set.
 *
 * @param progress how far verifying has got, in words
 */
public record Version(
        long id,
        long assignmentId,
        String slug,
        int ordinal,
        String title,
        Instant createdAt,
        State state,
        boolean inForce,
        String progress,
        Findings findings) {
    /** The names are stored. */
    public enum State {
        VERIFYING,
        FAILED,
        /** The judge failed, which says nothing about the set. */
        UNTRIED,
        VERIFIED,
        PUBLISHED
    }

    /** What verifying found: all that bars publishing, and what could not be checked. */
    public record Findings(List<String> problems, List<String> notes) {}

    public boolean isSound() {
        return state == State.VERIFIED || state == State.PUBLISHED;
    }

    public boolean isVerifying() {
        return state == State.VERIFYING;
    }

    public boolean isUntried() {
        return state == State.UNTRIED;
    }

    /** Whether no student can have seen it. */
    public boolean isDraft() {
        return state != State.PUBLISHED;
    }
}
