package frontier.assignment;

import static frontier.database.schema.Tables.ASSIGNMENT;

import frontier.course.Course;
import frontier.problemset.Decimals;
import frontier.refusal.RefusedException;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An assignment's times and rules. A null time or quota means that there is no such limit, or no release yet.
 *
 * @param marksReleasedAt when students see marks on written tasks, and overrides
 * @param dailyQuota how many submissions a student may make to each part in any 24 hours
 * @param latePenalty the percentage of its score that a submission loses for each day begun after the due time
 */
public record Terms(
        @Nullable Instant opensAt,
        @Nullable Instant dueAt,
        @Nullable Instant closesAt,
        @Nullable Instant hiddenReleasedAt,
        @Nullable Instant marksReleasedAt,
        @Nullable Integer dailyQuota,
        double latePenalty,
        Counting counting,
        boolean sourceRequired) {
    /** Which of a student's submissions to a part gives its score. */
    public enum Counting {
        /** After any late penalty. */
        BEST,
        LATEST
    }

    /** The whole of a deadline's last second is in time. */
    static boolean isPast(Instant deadline, Instant time) {
        return time.getEpochSecond() > deadline.getEpochSecond();
    }

    public boolean hasOpened(Instant now) {
        return opensAt == null || !now.isBefore(opensAt);
    }

    public boolean hasClosed(Instant now) {
        return closesAt != null && isPast(closesAt, now);
    }

    public boolean hasReleasedHidden(Instant now) {
        return hiddenReleasedAt != null && !now.isBefore(hiddenReleasedAt);
    }

    public boolean hasReleasedMarks(Instant now) {
        return marksReleasedAt != null && !now.isBefore(marksReleasedAt);
    }

    /**
     * One student's terms, which are never stricter than the class's, even if those have moved since. A release that waits
     * for one of the class's deadlines waits for theirs.
     */
    Terms extended(Instant due, @Nullable Instant close) {
        Instant ownDue = dueAt == null ? null : later(dueAt, due);
        Instant ownClose = closesAt == null ? null : later(closesAt, Objects.requireNonNullElse(close, due));
        Instant release = hiddenReleasedAt;
        if (release != null && closesAt != null && ownClose != null && !release.isBefore(closesAt)) {
            release = later(release, ownClose.plusSeconds(1));
        } else if (release != null && dueAt != null && !release.isBefore(dueAt)) {
            release = later(release, due.plusSeconds(1));
        }
        return new Terms(
                opensAt, ownDue, ownClose, release, marksReleasedAt, dailyQuota, latePenalty, counting, sourceRequired);
    }

    private static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }

    /** Whether students could see hidden results, and still submit on time. */
    public boolean releasesHiddenEarly() {
        Instant deadline = dueAt == null ? closesAt : dueAt;
        return hiddenReleasedAt != null && deadline != null && hiddenReleasedAt.isBefore(deadline);
    }

    void requireInOrder() {
        requireOrder(opensAt, dueAt, "It cannot be due before it opens.");
        requireOrder(opensAt, closesAt, "It cannot close before it opens.");
        requireOrder(dueAt, closesAt, "It cannot close before it is due.");
        if (latePenalty > 0 && dueAt == null) {
            throw RefusedException.invalid("A late penalty needs a due time.");
        }
    }

    static void requireOrder(@Nullable Instant first, @Nullable Instant second, String message) {
        if (first != null && second != null && second.isBefore(first)) {
            throw RefusedException.invalid(message);
        }
    }

    /** For the audit log. */
    String describe(Course course) {
        Function<@Nullable Instant, String> time = at -> at == null ? "not set" : course.show(at);
        return "opens " + time.apply(opensAt) + "; due " + time.apply(dueAt) + "; closes " + time.apply(closesAt)
                + "; hidden results released " + time.apply(hiddenReleasedAt) + "; marks released "
                + time.apply(marksReleasedAt)
                + "; quota " + Objects.toString(dailyQuota, "none") + "; late penalty " + Decimals.show(latePenalty)
                + "% a day; the "
                + counting.name().toLowerCase(Locale.ROOT) + " counts; source "
                + (sourceRequired ? "required" : "optional");
    }

    static Terms of(org.jooq.Record row) {
        return new Terms(
                row.get(ASSIGNMENT.OPENS_AT),
                row.get(ASSIGNMENT.DUE_AT),
                row.get(ASSIGNMENT.CLOSES_AT),
                row.get(ASSIGNMENT.HIDDEN_RELEASED_AT),
                row.get(ASSIGNMENT.MARKS_RELEASED_AT),
                row.get(ASSIGNMENT.DAILY_QUOTA),
                row.get(ASSIGNMENT.LATE_PENALTY),
                Counting.valueOf(row.get(ASSIGNMENT.COUNTING)),
                row.get(ASSIGNMENT.SOURCE_REQUIRED));
    }
}
