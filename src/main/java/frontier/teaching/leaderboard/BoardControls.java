package frontier.teaching.leaderboard;

import static frontier.platform.database.schema.Tables.BOARD_FREEZE;
import static frontier.platform.database.schema.Tables.BOARD_STRIKE;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.engine.problemset.Task;
import frontier.platform.database.Database;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Notices;
import frontier.teaching.course.AuditLog;
import frontier.teaching.course.Member;
import frontier.teaching.submission.Results;
import frontier.teaching.submission.Summary;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;

/** What staff can do to a board. None of it changes a grade. */
public final class BoardControls {
    private final Database database;
    private final Notices notices;
    private final AuditLog audit;
    private final Clock clock;

    public BoardControls(Database database, Notices notices, AuditLog audit, Clock clock) {
        this.database = database;
        this.notices = notices;
        this.audit = audit;
        this.clock = clock;
    }

    Optional<Instant> frozenAt(Assignment assignment, Task task) {
        return database.sql()
                .fetchOptional(BOARD_FREEZE, freezeOf(assignment, task))
                .map(row -> row.getFrozenAt());
    }

    /** A frozen board leaves out what arrives from now on, until it is thawed. */
    public void setFrozen(Member staff, Assignment assignment, Task task, boolean frozen) {
        database.durablyRun(transaction -> {
            int changed = frozen
                    ? transaction
                            .insertInto(BOARD_FREEZE)
                            .set(BOARD_FREEZE.ASSIGNMENT_ID, assignment.id())
                            .set(BOARD_FREEZE.TASK, task.id())
                            .set(BOARD_FREEZE.FROZEN_AT, clock.instant())
                            .onConflictDoNothing()
                            .execute()
                    : transaction
                            .deleteFrom(BOARD_FREEZE)
                            .where(freezeOf(assignment, task))
                            .execute();
            if (changed > 0) {
                audit.record(
                        transaction,
                        staff,
                        assignment.slug() + (frozen ? ": froze" : ": thawed") + " the leaderboard of " + task.id());
            }
        });
    }

    /** Strikes a submission from a board, so that its author's next best takes its place, or puts it back. */
    public void setStruck(Results.Detail submission, Task task, boolean struck) {
        Summary entry = submission.summary();
        database.durablyRun(transaction -> {
            int changed = struck
                    ? transaction
                            .insertInto(BOARD_STRIKE)
                            .set(BOARD_STRIKE.SUBMISSION_ID, entry.id())
                            .set(BOARD_STRIKE.TASK, task.id())
                            .onConflictDoNothing()
                            .execute()
                    : transaction
                            .deleteFrom(BOARD_STRIKE)
                            .where(BOARD_STRIKE.SUBMISSION_ID.eq(entry.id()), BOARD_STRIKE.TASK.eq(task.id()))
                            .execute();
            if (changed > 0) {
                String deed = (struck ? "struck submission " : "restored submission ") + entry.id()
                        + (struck ? " from" : " to") + " the leaderboard of " + task.id();
                audit.record(
                        transaction,
                        submission.reader(),
                        submission.assignment().slug() + ": " + deed + " (" + entry.author() + ")");
                notices.send(
                        transaction,
                        entry.authorId(),
                        submission.assignment(),
                        "Staff " + deed + ". Your score is unchanged.");
            }
        });
    }

    /** The ids of the submissions that are struck from a board. */
    public List<Long> struck(Assignment assignment, Task task) {
        return database.sql()
                .select(SUBMISSION.ID)
                .from(BOARD_STRIKE)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(BOARD_STRIKE.SUBMISSION_ID))
                .where(SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()), BOARD_STRIKE.TASK.eq(task.id()))
                .orderBy(SUBMISSION.ID)
                .fetch(SUBMISSION.ID);
    }

    private static Condition freezeOf(Assignment assignment, Task task) {
        return BOARD_FREEZE.ASSIGNMENT_ID.eq(assignment.id()).and(BOARD_FREEZE.TASK.eq(task.id()));
    }
}
