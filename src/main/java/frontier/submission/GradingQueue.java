package frontier.submission;

import static frontier.database.schema.Tables.GRADING;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.jdbc.DefaultJdbcCustomization;
import com.github.kagkarlsson.scheduler.logging.LogLevel;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.helper.OneTimeTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import frontier.database.Database;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jooq.DSLContext;
import org.jooq.tools.jdbc.SingleConnectionDataSource;

/** The gradings that are waiting, kept in the database so that a restart loses none. */
public final class GradingQueue implements AutoCloseable {
    private static final Duration LONGEST_RETRY_DELAY = Duration.ofMinutes(1);

    private final Clock clock;
    private final OneTimeTask<Void> job;
    private final Scheduler scheduler;

    public GradingQueue(Database database, Grader grader, int workers, Clock clock) {
        this.clock = clock;
        job = Tasks.oneTime("grade")
                .onFailure(GradingQueue::retry)
                .execute((instance, context) -> grader.grade(Long.parseLong(instance.getId())));
        scheduler = Scheduler.create(database.connections(), job)
                .threads(workers)
                .jdbcCustomization(new DefaultJdbcCustomization(false))
                .pollingInterval(Duration.ofSeconds(1))
                // A job whose server was killed is run again after a few missed beats.
                .heartbeatInterval(Duration.ofSeconds(1))
                .shutdownMaxWait(Duration.ofSeconds(5))
                // The grader logs its own faults.
                .failureLogging(LogLevel.DEBUG, false)
                .build();
    }

    /** A fault of the judge is never a verdict, so the job is tried again, ever less often, until it works. */
    private static void retry(ExecutionComplete failure, ExecutionOperations<Void> operations) {
        long seconds = 1L << Math.min(failure.getExecution().consecutiveFailures, 10);
        operations.reschedule(
                failure, failure.getTimeDone().plusSeconds(Math.min(seconds, LONGEST_RETRY_DELAY.toSeconds())));
    }

    /** Adds a grading and its job within the caller's transaction, and returns the grading's id. */
    long add(DSLContext transaction, long submissionId, long versionId) {
        long id = transaction
                .insertInto(GRADING)
                .set(GRADING.SUBMISSION_ID, submissionId)
                .set(GRADING.VERSION_ID, versionId)
                .set(GRADING.STATUS, Status.QUEUED.name())
                .set(GRADING.REQUESTED_AT, clock.instant())
                .returningResult(GRADING.ID)
                .fetchSingle()
                .value1();
        transaction.connection(
                connection -> SchedulerClient.Builder.create(new SingleConnectionDataSource(connection), job)
                        .jdbcCustomization(new DefaultJdbcCustomization(false))
                        .build()
                        .scheduleIfNotExists(job.instance(Long.toString(id)), Instant.now()));
        return id;
    }

    /** Looks for work now, rather than at the next poll. Call it after the transaction that added a job. */
    void wake() {
        scheduler.triggerCheckForDueExecutions();
    }

    public void start() {
        scheduler.start();
    }

    @Override
    public void close() {
        scheduler.stop();
    }
}
