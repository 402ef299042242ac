package frontier.submission;

import static frontier.database.schema.Tables.ACCOUNT;
import static frontier.database.schema.Tables.GRADING;
import static frontier.database.schema.Tables.SUBMISSION;

import frontier.account.Account;
import frontier.course.Assignment;
import frontier.course.Assignments;
import frontier.course.Courses;
import frontier.course.Member;
import frontier.database.Database;
import frontier.database.StoredFiles;
import frontier.database.StoredJson;
import frontier.judge.report.Report;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Reads submissions. All that a student is ever shown of a grading passes through here. */
public final class Results {
    /** Lists show this many submissions, newest first. */
    public static final int MOST_LISTED = 200;

    /**
     * One submission, for a reader who may see it.
     *
     * @param report null until it is graded
     * @param countsHidden whether the report's verdicts and scores take the hidden instances into account
     */
    public record Detail(
            Member reader,
            Assignment assignment,
            Summary summary,
            @Nullable Report report,
            boolean countsHidden) {}

    private final DSLContext sql;
    private final Courses courses;
    private final Assignments assignments;
    private final Clock clock;

    public Results(Database database, Courses courses, Assignments assignments, Clock clock) {
        this.sql = database.sql();
        this.courses = courses;
        this.assignments = assignments;
        this.clock = clock;
    }

    /** A student's own submissions to an assignment or, for staff, everyone's. */
    public List<Summary> list(Member reader, Assignment assignment) {
        return summaries(reader, assignment, DSL.noCondition());
    }

    /** A submission, if it exists and the account is its author or staff in its course. */
    public Optional<Detail> find(Account account, long id) {
        return sql.select(SUBMISSION.ASSIGNMENT_ID)
                .from(SUBMISSION)
                .where(SUBMISSION.ID.eq(id))
                .fetchOptional(row -> assignments.get(row.value1()))
                .flatMap(assignment -> courses.member(account, assignment.courseId())
                        .flatMap(reader -> summaries(reader, assignment, SUBMISSION.ID.eq(id)).stream()
                                .findFirst()
                                .map(summary -> detail(reader, assignment, summary))));
    }

    /** The file as it was uploaded. */
    public byte[] file(Detail submission) {
        return StoredFiles.get(
                sql,
                sql.select(SUBMISSION.CONTENT)
                        .from(SUBMISSION)
                        .where(SUBMISSION.ID.eq(submission.summary().id()))
                        .fetchSingle()
                        .value1());
    }

    private Detail detail(Member reader, Assignment assignment, Summary summary) {
        boolean countsHidden = countsHidden(reader, assignment);
        if (summary.status() != Status.GRADED) {
            return new Detail(reader, assignment, summary, null, countsHidden);
        }
        Report whole = StoredJson.read(
                sql.select(GRADING.REPORT)
                        .from(SUBMISSION)
                        .join(GRADING)
                        .on(GRADING.ID.eq(SUBMISSION.GRADING_IN_FORCE))
                        .where(SUBMISSION.ID.eq(summary.id()))
                        .fetchSingle()
                        .value1(),
                Report.class);
        Report shown = reader.role().isStaff() ? whole : whole.forStudent(countsHidden);
        return new Detail(reader, assignment, summary, shown, countsHidden);
    }

    private boolean countsHidden(Member reader, Assignment assignment) {
        return reader.role().isStaff() || assignment.hasReleasedHidden(clock.instant());
    }

    private List<Summary> summaries(Member reader, Assignment assignment, Condition which) {
        boolean staff = reader.role().isStaff();
        var score = countsHidden(reader, assignment) ? GRADING.SCORE : GRADING.VISIBLE_SCORE;
        return sql.select(
                        SUBMISSION.ID,
                        ACCOUNT.DISPLAY_NAME,
                        SUBMISSION.FILE_NAME,
                        SUBMISSION.RECEIVED_AT,
                        GRADING.STATUS,
                        score,
                        GRADING.MAX_SCORE,
                        GRADING.FAULT)
                .from(SUBMISSION)
                .join(GRADING)
                .on(GRADING.ID.eq(SUBMISSION.GRADING_IN_FORCE))
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(SUBMISSION.ACCOUNT_ID))
                .where(SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()), which)
                .and(
                        staff
                                ? DSL.noCondition()
                                : SUBMISSION.ACCOUNT_ID.eq(reader.account().id()))
                .orderBy(SUBMISSION.ID.desc())
                .limit(MOST_LISTED)
                .fetch(row -> new Summary(
                        row.value1(),
                        row.value2(),
                        row.value3(),
                        row.value4(),
                        Status.valueOf(row.value5()),
                        row.value6(),
                        row.value7(),
                        staff ? row.value8() : null));
    }
}
