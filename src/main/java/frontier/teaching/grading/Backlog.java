package frontier.teaching.grading;

import static frontier.platform.database.schema.Tables.ASSIGNMENT;
import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.platform.database.Database;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Course;
import frontier.teaching.course.Member;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.impl.DSL;

/** What is not graded yet, and why. */
public final class Backlog {
    private static final int MOST_FAULTS = 100;
    private static final Condition UNFINISHED =
            GRADING.STATUS.in(Status.WAITING.name(), Status.QUEUED.name(), Status.RUNNING.name(), Status.PARKED.name());

    /** Over all courses. {@code hidden} wait for their second stage. {@code oldest} is when the upload that has waited longest arrived. */
    public record Counts(
            int uploads, int regrades, int hidden, int running, int parked, int failing, Optional<Instant> oldest) {}

    /** A grading that the judge has failed on. */
    public record Fault(long submission, String assignment, boolean parked, String cause) {}

    private final Database database;
    private final GradingQueue queue;
    private final AuditLog audit;

    public Backlog(Database database, GradingQueue queue, AuditLog audit) {
        this.database = database;
        this.queue = queue;
        this.audit = audit;
    }

    public Counts counts() {
        Condition waits = GRADING.STATUS.in(Status.WAITING.name(), Status.QUEUED.name());
        Condition parked = GRADING.STATUS.eq(Status.PARKED.name());
        return database.sql()
                .select(
                        DSL.count().filterWhere(waits.and(GRADING.LANE.isNotNull())),
                        DSL.count().filterWhere(waits.and(GRADING.LANE.isNull()).and(Stage.VISIBLE.reached())),
                        DSL.count().filterWhere(waits.and(Stage.HIDDEN.reached())),
                        DSL.count().filterWhere(GRADING.STATUS.eq(Status.RUNNING.name())),
                        DSL.count().filterWhere(parked),
                        DSL.count().filterWhere(parked.not().and(GRADING.FAULT.isNotNull())),
                        DSL.min(GRADING.REQUESTED_AT).filterWhere(waits.and(GRADING.LANE.isNotNull())))
                .from(GRADING)
                .where(UNFINISHED)
                .fetchSingle(row -> new Counts(
                        row.value1(),
                        row.value2(),
                        row.value3(),
                        row.value4(),
                        row.value5(),
                        row.value6(),
                        Optional.ofNullable(row.value7())));
    }

    /** Those of one course, oldest first. */
    public List<Fault> faults(Course course) {
        return database.sql()
                .select(SUBMISSION.ID, ASSIGNMENT.SLUG, GRADING.STATUS, GRADING.FAULT)
                .from(GRADING)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(GRADING.SUBMISSION_ID))
                .join(ASSIGNMENT)
                .on(ASSIGNMENT.ID.eq(SUBMISSION.ASSIGNMENT_ID))
                .where(UNFINISHED, GRADING.FAULT.isNotNull(), ASSIGNMENT.COURSE_ID.eq(course.id()))
                .orderBy(GRADING.ID)
                .limit(MOST_FAULTS)
                .fetch(row ->
                        new Fault(row.value1(), row.value2(), row.value3().equals(Status.PARKED.name()), row.value4()));
    }

    /** Queues a course's parked gradings again, and returns how many there were. */
    public int retryParked(Member staff) {
        int count = database.durably(transaction -> {
            int parked = queue.retryParked(
                    transaction,
                    GRADING.SUBMISSION_ID.in(DSL.select(SUBMISSION.ID)
                            .from(SUBMISSION)
                            .join(ASSIGNMENT)
                            .on(ASSIGNMENT.ID.eq(SUBMISSION.ASSIGNMENT_ID))
                            .where(ASSIGNMENT.COURSE_ID.eq(staff.course().id()))));
            audit.record(transaction, staff, "Queued the parked gradings again: " + parked);
            return parked;
        });
        queue.wake();
        return count;
    }
}
