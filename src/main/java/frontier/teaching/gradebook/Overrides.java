package frontier.teaching.gradebook;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.SCORE_OVERRIDE;

import frontier.common.Decimals;
import frontier.common.RefusedException;
import frontier.common.Stamp;
import frontier.common.UserInput;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import frontier.teaching.account.Account;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.assignment.Notices;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Member;
import frontier.teaching.submission.Results;
import frontier.teaching.submission.Summary;
import java.time.Clock;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** Points that staff set for one student on one part, in place of what they earned. */
public record Overrides(Database database, Gradebook gradebook, Notices notices, AuditLog audit, Clock clock) {
    private static final double MOST_OVERRIDE = 1_000_000;

    /** By part. */
    public static SortedMap<String, StaffPoints> overrides(DSLContext sql, Assignment assignment, long accountId) {
        return new TreeMap<>(sql.selectFrom(SCORE_OVERRIDE)
                .where(overridesOf(assignment, accountId))
                .fetchMap(SCORE_OVERRIDE.PART, row -> new StaffPoints(row.getPoints(), row.getReason())));
    }

    public static Set<Long> accountsWithOne(DSLContext sql, Assignment assignment, String part) {
        return Set.copyOf(sql.fetchValues(
                SCORE_OVERRIDE.ACCOUNT_ID,
                SCORE_OVERRIDE.ASSIGNMENT_ID.eq(assignment.id()).and(SCORE_OVERRIDE.PART.eq(part))));
    }

    /** The override that stands in place of a submission's part, once the reader may see it. */
    public Optional<StaffPoints> overrideOn(Results.Detail submission) {
        Summary summary = submission.summary();
        return submission.reader().isStaff() || submission.assignment().terms().hasReleasedMarks(clock.instant())
                ? Optional.ofNullable(overrides(database.sql(), submission.assignment(), submission.owner())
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
        Part part = gradebook.part(assignment, partId);
        double points = UserInput.number("The score", typedPoints, 0, MOST_OVERRIDE);
        String reason = UserInput.text("The reason", typedReason);
        if (points > part.points() && !mayExceed) {
            throw RefusedException.invalid(part.title() + " is out of " + Decimals.show(part.points())
                    + ". If you mean " + Decimals.show(points) + ", tick that it may be above the maximum.");
        }
        String was = was(staff, assignment, student, part);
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
            audit.record(
                    transaction, staff, assignment.slug() + ": for " + student.login() + ", overrode " + change + was);
            tell(transaction, assignment, student.id(), "Staff set your score for " + change);
        });
    }

    public void removeOverride(
            Member staff, Assignment assignment, Account student, String partId, @Nullable String seen) {
        Part part = gradebook.part(assignment, partId);
        String was = was(staff, assignment, student, part);
        database.durablyRun(transaction -> {
            requireSeen(transaction, assignment, student, seen);
            if (Rows.delete(transaction, SCORE_OVERRIDE, overrideOf(assignment, student, part))) {
                String action = ": for " + student.login() + ", removed the override of " + part.title() + was;
                audit.record(transaction, staff, assignment.slug() + action);
                String news = "Staff removed the score that they had set for " + part.title() + ".";
                tell(transaction, assignment, student.id(), news);
            }
        });
    }

    /** For the audit log alone, since it takes in hidden results. */
    private String was(Member staff, Assignment assignment, Account student, Part part) {
        return gradebook
                .of(staff, assignment, student.id())
                .part(part.id())
                .map(PartGrade::points)
                .map(points -> " (it was " + Decimals.show(points) + ")")
                .orElse("");
    }

    /** Until marks are released, a student has seen nothing that could have changed. */
    private void tell(DSLContext transaction, Assignment assignment, long accountId, String news) {
        if (Extensions.showsMarks(transaction, assignment, accountId, clock.instant())) {
            notices.send(transaction, accountId, assignment, news);
        }
    }

    private static Condition overrideOf(Assignment assignment, Account student, Part part) {
        return overridesOf(assignment, student.id()).and(SCORE_OVERRIDE.PART.eq(part.id()));
    }

    private static Condition overridesOf(Assignment assignment, long accountId) {
        return SCORE_OVERRIDE.ASSIGNMENT_ID.eq(assignment.id()).and(SCORE_OVERRIDE.ACCOUNT_ID.eq(accountId));
    }
}
