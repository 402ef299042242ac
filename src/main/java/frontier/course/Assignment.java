package frontier.course;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A problem set as given in a course. A null time or quota means that there is no such limit.
 *
 * @param versionId the version of the set that is in force
 * @param dailyQuota how many submissions a student may make in any 24 hours
 */
public record Assignment(
        long id,
        long courseId,
        String slug,
        String title,
        long versionId,
        @Nullable Instant opensAt,
        @Nullable Instant dueAt,
        @Nullable Instant closesAt,
        @Nullable Instant hiddenReleasedAt,
        @Nullable Integer dailyQuota) {

    public boolean hasOpened(Instant now) {
        return opensAt == null || !now.isBefore(opensAt);
    }

    /** The closing instant itself is still in time. */
    public boolean hasClosed(Instant now) {
        return closesAt != null && now.isAfter(closesAt);
    }

    public boolean hasReleasedHidden(Instant now) {
        return hiddenReleasedAt != null && !now.isBefore(hiddenReleasedAt);
    }
}
