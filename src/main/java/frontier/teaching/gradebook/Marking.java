package frontier.teaching.gradebook;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.MARK;
import static frontier.platform.database.schema.Tables.SCORE_OVERRIDE;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.RefusedException;
import frontier.common.Stamp;
import frontier.common.UserInput;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import frontier.teaching.account.Account;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Notices;
import frontier.teaching.assignment.PartKind;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Courses;
import frontier.teaching.course.Member;
import frontier.teaching.submission.Results;
import frontier.teaching.submission.Summary;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** What staff put in by hand: marks on written work, and overrides. */
public final class Marking {
    private static final double MOST_OVERRIDE = 1_000_000;

    /** A written submission's points, before any late penalty, and the comments on it. */
    public record Mark(double points, String remarks) {
        /** Stands for this mark in a form, so that saving it cannot replace another that the marker never saw. */
        public String stamp() {
            return Stamp.of(this);
        }
    }

    private final Database database;
    private final Courses courses;
    private final Gradebook gradebook;
    private final Notices notices;
    private final AuditLog audit;
    private final Clock clock;

    /** By submission, who was last sent to it. */
    private final Cache<Long, Long> claims =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(20)).build();

    public Marking(
            Database database, Courses courses, Gradebook gradebook, Notices notices, AuditLog audit, Clock clock) {
        this.database = database;
        this.courses = courses;
        this.gradebook = gradebook;
        this.notices = notices;
        this.audit = audit;
        this.clock = clock;
    }

    /** Nothing until there is one that the reader may see. */
    public Optional<Mark> of(Results.Detail submission) {
        return submission.summary().stage() != Summary.Stage.GRADED
                ? Optional.empty()
                : stored(database.sql(), submission.summary().id());
    }

    private static Optional<Mark> stored(DSLContext sql, long submission) {
        return sql.fetchOptional(MARK, MARK.SUBMISSION_ID.eq(submission))
                .map(row -> new Mark(row.getPoints(), row.getRemarks()));
    }

    /** {@code seen} is the stamp of the mark that this replaces, or empty. */
    public void mark(Results.Detail submission, String typedPoints, String typedRemarks, String seen) {
        Summary summary = submission.summary();
        Assignment assignment = submission.assignment();
        if (summary.kind() != PartKind.WRITTEN) {
            throw RefusedException.invalid(StringUtils.capitalize(summary.kind().noun())
                    + " is marked by the judge. To change its score, give an override.");
        }
        double points = UserInput.number(
                "The mark", typedPoints, 0, part(assignment, summary.part()).points());
        String remarks = UserInput.optionalText("The comments", typedRemarks);
        database.durablyRun(transaction -> {
            Database.lock(transaction, SUBMISSION.ID, summary.id());
            stored(transaction, summary.id())
                    .filter(other -> !other.stamp().equals(seen) && !other.equals(new Mark(points, remarks)))
                    .ifPresent(other -> {
                        throw RefusedException.conflict("Someone has marked this meanwhile, with "
                                + Decimals.show(other.points) + " and the comments \"" + other.remarks
                                + "\". Save again to put yours in their place.");
                    });
            Rows.delete(transaction, MARK, MARK.SUBMISSION_ID.eq(summary.id()));
            transaction
                    .insertInto(MARK)
                    .set(MARK.SUBMISSION_ID, summary.id())
                    .set(MARK.POINTS, points)
                    .set(MARK.REMARKS, remarks)
                    .execute();
            String was = summary.score() == null ? "" : " (it was " + Decimals.show(summary.score()) + ")";
            String action = ": marked submission " + summary.id() + " of " + summary.author() + " with ";
            audit.record(transaction, submission.reader(), assignment.slug() + action + Decimals.show(points) + was);
            // Under an override the student's score has not changed.
            if (!overrides(transaction, assignment, summary.authorId()).containsKey(summary.part())) {
                String news = "Your " + summary.part() + " was marked " + Decimals.show(points) + was + ".";
                tell(transaction, assignment, summary.authorId(), news);
            }
        });
    }

    /** The next PDF for someone to mark. One that another marker was sent to lately is left to them while there are others. */
    public synchronized Optional<Long> claimNext(Member marker, Assignment assignment) {
        long own = marker.account().id();
        Optional<Long> next = gradebook.unmarked(assignment, courses.roster(assignment.course())).stream()
                .min(Comparator.comparing(id -> claims.asMap().getOrDefault(id, own) != own));
        next.ifPresent(id -> claims.put(id, own));
        return next;
    }

    private static SortedMap<String, PartGrade.Adjustment> overrides(
            DSLContext sql, Assignment assignment, long accountId) {
        return new TreeMap<>(sql.selectFrom(SCORE_OVERRIDE)
                .where(overridesOf(assignment, accountId))
                .fetchMap(SCORE_OVERRIDE.PART, row -> new PartGrade.Adjustment(row.getPoints(), row.getReason())));
    }

    /** The override that stands in place of a submission's part, once the reader may see it. */
    public Optional<PartGrade.Adjustment> overrideOn(Results.Detail submission) {
        Summary summary = submission.summary();
        return submission.reader().isStaff() || submission.assignment().terms().hasReleasedMarks(clock.instant())
                ? Optional.ofNullable(overrides(database.sql(), submission.assignment(), summary.authorId())
                        .get(summary.part()))
                : Optional.empty();
    }
    /** The {@link Stamp} of all of a student's overrides. */
    public String overridesStamp(Assignment assignment, long accountId) {
        return Stamp.of(overrides(database.sql(), assignment, accountId));
    }

    private static void requireSeen(
            DSLContext transaction, Assignment assignment, Account student, @Nullable String seen) {
        Database.lock(transaction, ACCOUNT.ID, student.id());
        Stamp.require(seen, Stamp.of(overrides(transaction, assignment, student.id())), "this student's overrides");
    }
    /** Sets a student's points on a part, whatever they hand in and however it is regraded. */
    public void override(
            Member staff,
            Assignment assignment,
            Account student,
            String partId,
            String typedPoints,
            String typedReason,
            boolean mayExceed,
            @Nullable String seen) {
        Part part = part(assignment, partId);
        double points = UserInput.number("The score", typedPoints, 0, MOST_OVERRIDE);
        String reason = UserInput.text("The reason", typedReason);
        if (points > part.points() && !mayExceed) {
            throw RefusedException.invalid(part.title() + " is out of " + Decimals.show(part.points())
                    + ". If you mean " + Decimals.show(points) + ", tick that it may be above the maximum.");
        }
        database.durablyRun(transaction -> {
            requireSeen(transaction, assignment, student, seen);
            Rows.delete(transaction, SCORE_OVERRIDE, overrideOf(assignment, student, part));
            transaction
                    .insertInto(SCORE_OVERRIDE)
                    .set(SCORE_OVERRIDE.ASSIGNMENT_ID, assignment.id())
                    .set(SCORE_OVERRIDE.ACCOUNT_ID, student.id())
                    .set(SCORE_OVERRIDE.PART, part.id())
                    .set(SCORE_OVERRIDE.POINTS, points)
                    .set(SCORE_OVERRIDE.REASON, reason)
                    .execute();
            String change = part.title() + " to " + Decimals.show(points) + ": " + reason;
            audit.record(transaction, staff, assignment.slug() + ": for " + student.login() + ", overrode " + change);
            tell(transaction, assignment, student.id(), "Staff set your score for " + change);
        });
    }

    public void removeOverride(
            Member staff, Assignment assignment, Account student, String partId, @Nullable String seen) {
        Part part = part(assignment, partId);
        database.durablyRun(transaction -> {
            requireSeen(transaction, assignment, student, seen);
            if (Rows.delete(transaction, SCORE_OVERRIDE, overrideOf(assignment, student, part))) {
                String action = ": for " + student.login() + ", removed the override of " + part.title();
                audit.record(transaction, staff, assignment.slug() + action);
                String news = "Staff removed the score that they had set for " + part.title() + ".";
                tell(transaction, assignment, student.id(), news);
            }
        });
    }

    /** Until marks are released, a student has seen nothing that could have changed. */
    private void tell(DSLContext transaction, Assignment assignment, long accountId, String news) {
        if (assignment.terms().hasReleasedMarks(clock.instant())) {
            notices.send(transaction, accountId, assignment, news);
        }
    }

    private Part part(Assignment assignment, String id) {
        return gradebook.parts(assignment).stream()
                .filter(part -> part.id().equals(id))
                .findFirst()
                .orElseThrow(() -> RefusedException.invalid(
                        "The version in force has no part " + BadFileException.quote(id) + "."));
    }

    private static Condition overrideOf(Assignment assignment, Account student, Part part) {
        return overridesOf(assignment, student.id()).and(SCORE_OVERRIDE.PART.eq(part.id()));
    }

    private static Condition overridesOf(Assignment assignment, long accountId) {
        return SCORE_OVERRIDE.ASSIGNMENT_ID.eq(assignment.id()).and(SCORE_OVERRIDE.ACCOUNT_ID.eq(accountId));
    }
}
