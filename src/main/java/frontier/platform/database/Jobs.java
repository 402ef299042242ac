package frontier.platform.database;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.DefaultJdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.JdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.logging.LogLevel;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.SchedulableInstance;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jooq.tools.jdbc.SingleConnectionDataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One queue. It runs jobs at least once each, most urgent first and then oldest first. A job that throws is run again. */
public final class Jobs implements AutoCloseable {
    /** How long a stop waits for the jobs that are running. Those that take longer are run again after the next start. */
    public static final Duration DRAIN_TIME = Duration.ofSeconds(20);

    private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);

    private static final long LONGEST_RETRY_SECONDS = 15;

    private static final Duration PATIENCE = Duration.ofMillis(200);

    /** Least urgent first. The priorities are stored. */
    public enum Urgency {
        BACKGROUND(-1),
        /** A score waits for it, but no one has just asked for it. */
        SOON(0),
        SOMEONE_WAITS(1);

        private final int priority;

        Urgency(int priority) {
            this.priority = priority;
        }
    }

    /** A job cannot be done yet, and is to be tried again later. */
    public static final class NotYetException extends RuntimeException {}

    private final Database database;
    private final String table;
    private final JdbcCustomization dialect;
    private volatile @Nullable Scheduler scheduler;
    private volatile boolean stopping;

    /** {@code table} holds the queue, and names its jobs. */
    public Jobs(Database database, Table<?> table) {
        this.table = table.getName();
        this.database = database;
        dialect = database.isPostgres()
                ? new PostgreSqlJdbcCustomization(false, false)
                : new DefaultJdbcCustomization(false);
    }

    /** Adds a job on the row with that id, within the caller's transaction. */
    public void add(DSLContext transaction, long id, Urgency urgency) {
        addAll(transaction, List.of(id), urgency);
    }

    /** The same for several, which are taken in order. */
    public void addAll(DSLContext transaction, Collection<Long> ids, Urgency urgency) {
        transaction.connection(connection -> SchedulerClient.Builder.create(new SingleConnectionDataSource(connection))
                .tableName(table)
                .jdbcCustomization(dialect)
                .enablePriority()
                .build()
                .scheduleBatch(ids.stream().map(id -> job(id, urgency))));
    }

    private SchedulableInstance<?> job(long id, Urgency urgency) {
        // The suffix keeps a new job for a row apart from an old one that is just ending.
        TaskInstance<Void> job = new TaskInstance.Builder<Void>(table, id + " " + UUID.randomUUID())
                .priority(urgency.priority)
                .build();
        return SchedulableInstance.of(job, Instant.now());
    }

    /** Looks for work now, rather than at the next poll. Call it after the transaction that added a job. */
    public void wake() {
        Scheduler running = scheduler;
        if (running != null) {
            running.triggerCheckForDueExecutions();
        }
    }

    public void start(String name, int threads, LongConsumer work) {
        Task<Void> job = Tasks.oneTime(table)
                .onFailure(Jobs::retry)
                .execute((instance, context) ->
                        work.accept(Long.parseLong(StringUtils.substringBefore(instance.getId(), " "))));
        Scheduler started = Scheduler.create(database.connections(), job)
                .tableName(table)
                .schedulerName(new SchedulerName.Fixed(StringUtils.left(name, 50)))
                .threads(threads)
                .executorService(Executors.newFixedThreadPool(
                        threads,
                        BasicThreadFactory.builder()
                                .namingPattern(table + "-%d")
                                .uncaughtExceptionHandler((thread, failure) -> tell(failure))
                                .build()))
                .enablePriority()
                .jdbcCustomization(dialect)
                .pollingInterval(Duration.ofMillis(500))
                // A job whose process was killed is run again after a few missed beats.
                .heartbeatInterval(Duration.ofSeconds(1))
                .shutdownMaxWait(DRAIN_TIME)
                // Jobs log their own faults.
                .failureLogging(LogLevel.DEBUG, false)
                .build();
        scheduler = started;
        started.start();
    }

    /** The scheduler could not store how a job ended. The job then misses its heartbeats, and is run again. */
    private static void tell(Throwable failure) {
        if (DiskSpace.isCauseOf(failure) || Database.isOutage(failure)) {
            LOG.warn("A job will be run again: {}", DiskSpace.explain(failure));
        } else {
            LOG.error("The end of a job was not stored", failure);
        }
    }

    /** Lets a job wait on its thread until something holds. If the queue stops first, the job is put off. */
    public void await(BooleanSupplier ready) {
        while (!ready.getAsBoolean()) {
            pause();
        }
    }

    /** Waits a moment. If the queue is stopping, the job is put off until the next start. */
    public void pause() {
        if (stopping || Thread.currentThread().isInterrupted()) {
            throw new NotYetException();
        }
        LockSupport.parkNanos(PATIENCE.toNanos());
    }

    private static void retry(ExecutionComplete failure, ExecutionOperations<Void> operations) {
        long seconds = 1L << Math.min(failure.getExecution().consecutiveFailures, 10);
        operations.reschedule(failure, failure.getTimeDone().plusSeconds(Math.min(seconds, LONGEST_RETRY_SECONDS)));
    }

    @Override
    public void close() {
        stopping = true;
        Scheduler running = scheduler;
        if (running != null) {
            running.stop();
        }
    }
}
