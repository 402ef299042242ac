package frontier.teaching.gradebook;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.HAND_TRACE;
import static frontier.platform.database.schema.Tables.MARK;
import static frontier.platform.database.schema.Tables.SCORE_OVERRIDE;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.catalog.tasks.trace.HandRuling;
import frontier.platform.database.Database;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.assignment.PartKind;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Member;
import frontier.teaching.gradebook.PartGrade.Adjustment;
import frontier.teaching.gradebook.PartGrade.Attempt;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Derives grades from the gradings in force, so that they are never stale. */
public record Gradebook(
        Database database, Assignments assignments, Extensions extensions, SetVersions versions, Clock clock) {
    /** Whose eyes a grade is seen with. */
    public enum Sight {
        STAFF,
        /** Without hidden results, marks and overrides until each is released to that student. */
        STUDENT
    }

    /** A submission's scores on all instances and on the visible ones. Each is null until those have run. */
    public record Scores(@Nullable Double whole, @Nullable Double visible) {
        /** The scores in a row that has a grading's columns for them. */
        public static Scores of(org.jooq.Record row) {
            return new Scores(row.get(GRADING.SCORE), row.get(GRADING.VISIBLE_SCORE));
        }
    }

    private record Stored(
            long id,
            String part,
            Instant receivedAt,
            @Nullable Boolean afterRelease,
            Scores scores,
            @Nullable Double mark,
            @Nullable Double share) {
        /** A task can change its kind and keep its id. */
        boolean answers(Part wanted) {
            return part.equals(wanted.id()) && PartKind.ofSubmission(part, share) == wanted.kind();
        }

        /** What a PDF or a hand trace earns, if that is known. */
        @Nullable
        Double markOutOf(double points) {
            if (share != null) {
                return HandRuling.score(share, points);
            }
            // A mark above the task's points is from a version where it had more, and must be given again.
            return mark != null && mark <= points ? mark : null;
        }
    }

    public List<Part> parts(Assignment assignment) {
        return Part.of(versions.set(assignment.versionId()));
    }

    /** One student's grade, as the reader may see it. */
    public Grade of(Member reader, Assignment assignment, long accountId) {
        Sight sight = reader.isStaff() ? Sight.STAFF : Sight.STUDENT;
        return new Sheet(database.sql(), assignments.get(assignment.id()), SUBMISSION.ACCOUNT_ID.eq(accountId))
                .grade(accountId, sight, parts(assignment), Map.of());
    }

    /** Everyone's grades, as staff see them, by account. */
    public LongFunction<Grade> all(Assignment assignment) {
        return grades(assignment, DSL.noCondition());
    }

    /** The same, but right only for some accounts. */
    public LongFunction<Grade> some(Assignment assignment, Collection<Long> accountIds) {
        return grades(assignment, SUBMISSION.ACCOUNT_ID.in(accountIds));
    }

    /** The written submissions that need a mark, in the roster's order. */
    public List<Long> unmarked(Assignment assignment, List<Enrolment> roster) {
        // Every other part sorts after the code, and a range can use the index.
        LongFunction<Grade> grades = grades(assignment, SUBMISSION.PART.gt(Assignment.CODE));
        return roster.stream()
                .filter(Enrolment::isActiveStudent)
                .flatMap(student -> grades.apply(student.account().id()).unmarked().stream())
                .toList();
    }

    private LongFunction<Grade> grades(Assignment assignment, Condition submissions) {
        Sheet sheet = new Sheet(database.sql(), assignment, submissions);
        List<Part> parts = parts(assignment);
        return accountId -> sheet.grade(accountId, Sight.STAFF, parts, Map.of());
    }

    /** Reads all that an assignment's grades depend on. */
    public Sheet sheet(DSLContext sql, Assignment assignment) {
        return new Sheet(sql, assignment, DSL.noCondition());
    }

    /** An assignment's submissions, marks, overrides and extensions at one moment. */
    public final class Sheet {

        private final Map<Long, List<Stored>> submissions;
        private final Map<Long, Map<String, Adjustment>> overrides = new HashMap<>();
        private final LongFunction<Assignment> ownTerms;
        private final Instant now = clock.instant();

        private Sheet(DSLContext sql, Assignment assignment, Condition which) {
            ownTerms = extensions.forStudents(sql, assignment);
            submissions = sql.select(SUBMISSION.ACCOUNT_ID, SUBMISSION.ID, SUBMISSION.PART, SUBMISSION.RECEIVED_AT)
                    .select(SUBMISSION.AFTER_RELEASE, GRADING.SCORE, GRADING.VISIBLE_SCORE, MARK.POINTS)
                    .select(HAND_TRACE.EARNED_SHARE)
                    .from(SUBMISSION)
                    .leftJoin(HAND_TRACE)
                    .on(HAND_TRACE.SUBMISSION_ID.eq(SUBMISSION.ID))
                    .leftJoin(GRADING)
                    .on(GRADING.ID.eq(SUBMISSION.GRADING_IN_FORCE))
                    .leftJoin(MARK)
                    .on(MARK.SUBMISSION_ID.eq(SUBMISSION.ID))
                    .where(SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()))
                    .and(which)
                    .fetchGroups(
                            SUBMISSION.ACCOUNT_ID,
                            row -> new Stored(
                                    row.get(SUBMISSION.ID),
                                    row.get(SUBMISSION.PART),
                                    row.get(SUBMISSION.RECEIVED_AT),
                                    row.get(SUBMISSION.AFTER_RELEASE),
                                    Scores.of(row),
                                    row.get(MARK.POINTS),
                                    row.get(HAND_TRACE.EARNED_SHARE)));
            submissions
                    .values()
                    .forEach(own ->
                            own.sort(Comparator.comparing(Stored::receivedAt).thenComparingLong(Stored::id)));
            sql.selectFrom(SCORE_OVERRIDE)
                    .where(SCORE_OVERRIDE.ASSIGNMENT_ID.eq(assignment.id()))
                    .forEach(row -> overrides
                            .computeIfAbsent(row.getAccountId(), any -> new HashMap<>())
                            .put(row.getPart(), new Adjustment(row.getPoints(), row.getReason())));
        }

        /** A student's grade if the set had these parts, and some submissions, by id, had other scores. */
        public Grade grade(long accountId, Sight sight, List<Part> parts, Map<Long, Scores> instead) {
            Assignment own = ownTerms.apply(accountId);
            boolean hidden = sight == Sight.STAFF || own.terms().hasReleasedHidden(now);
            boolean marks = sight == Sight.STAFF || own.terms().hasReleasedMarks(now);
            List<PartGrade> grades = new ArrayList<>();
            for (Part part : parts) {
                List<Attempt> attempts = new ArrayList<>();
                boolean marked = sight == Sight.STAFF || part.kind().showsMark(own, now);
                for (Stored stored : submissions.getOrDefault(accountId, List.of())) {
                    if (stored.answers(part) && !part.kind().isPractice(own, stored.receivedAt, stored.afterRelease)) {
                        Scores scores = instead.getOrDefault(stored.id, stored.scores);
                        Double score = part.isCode()
                                ? (hidden ? scores.whole : scores.visible)
                                : (marked ? stored.markOutOf(part.points()) : null);
                        attempts.add(new Attempt(stored.id, stored.receivedAt, score));
                    }
                }
                Adjustment override =
                        overrides.getOrDefault(accountId, Map.of()).get(part.id());
                grades.add(PartGrade.of(own, part, attempts, marks ? override : null));
            }
            return new Grade(grades, own.terms().hasClosed(now));
        }
    }
}
