package frontier.teaching.gradebook;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.SCORE_OVERRIDE;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.common.BadFileException;
import frontier.common.RefusedException;
import frontier.platform.database.Database;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.assignment.Sharing;
import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Member;
import frontier.teaching.gradebook.PartGrade.Attempt;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Derives grades from the gradings in force, so that they are never stale. */
public record Gradebook(
        Database database,
        Assignments assignments,
        Extensions extensions,
        SetVersions versions,
        LateDays lateDays,
        Clock clock) {

    /** Whose eyes a grade is seen with. */
    public enum Sight {
        STAFF,
        /** Without hidden results, marks, overrides and adjustments until each is released to that student. */
        STUDENT
    }

    /** A submission's scores on all instances and on the visible ones. Each is null until those have run. */
    public record Scores(@Nullable Double whole, @Nullable Double visible) {
        /** The scores in a row that has a grading's columns for them. */
        public static Scores of(org.jooq.Record row) {
            return new Scores(row.get(GRADING.SCORE), row.get(GRADING.VISIBLE_SCORE));
        }
    }

    public List<Part> parts(Assignment assignment) {
        return Part.of(versions.set(assignment.versionId()));
    }

    public Part part(Assignment assignment, String id) {
        return parts(assignment).stream()
                .filter(part -> part.id().equals(id))
                .findFirst()
                .orElseThrow(() -> RefusedException.invalid(
                        "The version in force has no part " + BadFileException.quote(id) + "."));
    }

    /** One student's grade, as the reader may see it. */
    public Grade of(Member reader, Assignment assignment, long accountId) {
        return of(reader, List.of(assignment), accountId).get(0);
    }

    /** The same for some assignments of one course, in their order. */
    public List<Grade> of(Member reader, List<Assignment> chosen, long accountId) {
        Sight sight = reader.isStaff() ? Sight.STAFF : Sight.STUDENT;
        List<Assignment> forClass =
                chosen.stream().map(one -> assignments.get(one.id())).toList();
        LongFunction<Condition> own = id -> Sharing.with(database.sql(), id, accountId);
        List<Sheet> sheets = sheets(database.sql(), forClass, own, own);
        return IntStream.range(0, chosen.size())
                .mapToObj(i -> sheets.get(i).grade(accountId, sight, parts(chosen.get(i)), Map.of()))
                .toList();
    }

    /** Everyone's grades, as staff see them, by account. */
    public LongFunction<Grade> all(Assignment assignment) {
        return all(List.of(assignment)).get(0);
    }

    /** The same for some assignments of one course, in their order. */
    public List<LongFunction<Grade>> all(List<Assignment> chosen) {
        return sheets(database.sql(), chosen, Gradebook::everyones, Gradebook::everyones).stream()
                .map(Sheet::asStaff)
                .toList();
    }

    /** As {@link #all(Assignment)}, but right only for some accounts. */
    public LongFunction<Grade> some(Assignment assignment, Collection<Long> accountIds) {
        LongFunction<Condition> theirs = id -> Sharing.with(database.sql(), id, accountIds);
        return sheet(database.sql(), assignment, theirs, theirs).asStaff();
    }

    /** The written submissions that need a mark, in the roster's order. */
    public List<Long> unmarked(Assignment assignment, List<Enrolment> roster) {
        // Every other part sorts after the code, and a range can use the index. Late days are spent on any part.
        LongFunction<Grade> grades = sheet(
                        database.sql(), assignment, id -> SUBMISSION.PART.gt(Assignment.CODE), Gradebook::everyones)
                .asStaff();
        return roster.stream()
                .filter(Enrolment::isActiveStudent)
                .flatMap(student -> grades.apply(student.account().id()).unmarked().stream())
                .distinct()
                .toList();
    }

    /** Reads all that an assignment's grades depend on. */
    public Sheet sheet(DSLContext sql, Assignment assignment) {
        return sheet(sql, assignment, Gradebook::everyones, Gradebook::everyones);
    }

    private Sheet sheet(
            DSLContext sql, Assignment assignment, LongFunction<Condition> graded, LongFunction<Condition> spending) {
        return sheets(sql, List.of(assignment), graded, spending).get(0);
    }

    private static Condition everyones(long assignmentId) {
        return DSL.noCondition();
    }

    /** Each function chooses among the submissions to the assignment with an id: those to grade, and those that spend late days. */
    private List<Sheet> sheets(
            DSLContext sql, List<Assignment> chosen, LongFunction<Condition> graded, LongFunction<Condition> spending) {
        List<Sheet> sheets = chosen.stream()
                .map(one -> new Sheet(sql, one, graded.apply(one.id())))
                .toList();
        // The other assignments matter only if something here is late. They are read once, and last, so that every
        // submission that is graded has spent its days.
        List<Sheet> late = sheets.stream().filter(sheet -> sheet.anyLate).toList();
        if (!late.isEmpty()) {
            LongFunction<LateDays.Balance> balances =
                    lateDays.balances(sql, chosen.get(0).course(), spending);
            late.forEach(sheet -> sheet.balances = balances);
        }
        return sheets;
    }

    /** An assignment's submissions, marks, overrides, adjustments, extensions and late days at one moment. */
    public final class Sheet {
        private final Assignment assignment;
        private final Map<Long, List<Handed>> submissions;
        private final Map<Long, Map<String, StaffPoints>> overrides = new HashMap<>();
        private final Map<Long, StaffPoints> adjustments;
        private final LongFunction<Assignment> ownTerms;
        private final boolean anyLate;
        private final Instant now = clock.instant();
        private LongFunction<LateDays.Balance> balances = account -> new LateDays.Balance(0, Map.of());

        private Sheet(DSLContext sql, Assignment assignment, Condition graded) {
            this.assignment = assignment;
            ownTerms = extensions.forStudents(sql, assignment);
            List<Handed> handed = Handed.read(sql, assignment, graded);
            submissions = Handed.byAccount(sql, assignment, handed);
            anyLate = !handed.isEmpty()
                    && assignment.daysLate(handed.get(handed.size() - 1).receivedAt()) > 0;
            sql.selectFrom(SCORE_OVERRIDE)
                    .where(SCORE_OVERRIDE.ASSIGNMENT_ID.eq(assignment.id()))
                    .forEach(row -> overrides
                            .computeIfAbsent(row.getAccountId(), any -> new HashMap<>())
                            .put(row.getPart(), new StaffPoints(row.getPoints(), row.getReason())));
            adjustments = Adjustments.stored(sql, assignment, DSL.noCondition());
        }

        /** An export asks for each grade several times. */
        private LongFunction<Grade> asStaff() {
            List<Part> parts = parts(assignment);
            Map<Long, Grade> known = new HashMap<>();
            return accountId -> known.computeIfAbsent(accountId, id -> grade(id, Sight.STAFF, parts, Map.of()));
        }

        /** A student's grade if the set had these parts, and some submissions, by id, had other scores. */
        public Grade grade(long accountId, Sight sight, List<Part> parts, Map<Long, Scores> instead) {
            Assignment own = ownTerms.apply(accountId);
            own = own.spending(balances.apply(accountId).spentOn(own));
            boolean hidden = sight == Sight.STAFF || own.terms().hasReleasedHidden(now);
            boolean marks = sight == Sight.STAFF || own.terms().hasReleasedMarks(now);
            List<PartGrade> grades = new ArrayList<>();
            for (Part part : parts) {
                List<Attempt> attempts = new ArrayList<>();

                for (Handed one : submissions.getOrDefault(accountId, List.of())) {
                    if (one.answers(part) && !one.isPractice(own)) {
                        Scores scores = instead.getOrDefault(one.id(), one.scores());
                        Double score = part.isCode()
                                ? (hidden ? scores.whole : scores.visible)
                                : (marks ? one.markOutOf(part.points()) : null);
                        attempts.add(new Attempt(one.id(), one.receivedAt(), score));
                    }
                }
                StaffPoints override =
                        marks ? overrides.getOrDefault(accountId, Map.of()).get(part.id()) : null;
                StaffPoints adjustment = marks && part.isCode() ? adjustments.get(accountId) : null;
                grades.add(PartGrade.of(own, part, attempts, adjustment, override));
            }
            return new Grade(grades, own.terms().hasClosed(now), own.lateDaysSpent());
        }
    }
}
