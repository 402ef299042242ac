package frontier.teaching.grading;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.SUBMISSION;
import static frontier.platform.database.schema.Tables.TASK_PROGRESS;

import frontier.platform.database.Database;
import frontier.platform.database.Jobs;
import frontier.platform.database.Rows;
import frontier.platform.database.schema.tables.records.GradingRecord;
import frontier.platform.database.schema.tables.records.SubmissionRecord;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * The gradings that are waiting. Each team has a lane, from which one upload at a time joins the back of the queue,
 * so a burst takes turns with everyone else. Regrades go behind all uploads. A grading leaves its lane after its first
 * {@link Stage}, and waits for its second in a queue that has threads of its own.
 */
public record GradingQueue(Database database, Jobs jobs, Jobs hiddenJobs, Clock clock) {
    /** Where a grading stands: how many of others' are before it, or how many of its own author's. */
    public record Place(int others, int own) {}

    /** All that changes on a student's result page while it is being graded. */
    public record Progress(
            boolean running, boolean awaitsHidden, boolean graded, Optional<Place> place, int tasksDone) {}

    /** Each submission of code, with its grading in force. */
    public static final Table<?> IN_FORCE = SUBMISSION.join(GRADING).on(GRADING.ID.eq(SUBMISSION.GRADING_IN_FORCE));

    private static final int INSERTED_AT_ONCE = 100;

    private static final Condition UPLOAD_WAITS =
            DSL.and(GRADING.STATUS.eq(Status.QUEUED.name()), GRADING.LANE.isNotNull(), GRADING.FAULT.isNull());

    /** Adds the grading of a new upload. The transaction must hold {@link #lockLane}. */
    public long addUpload(DSLContext transaction, long submissionId, long versionId, long accountId) {
        GradingRecord grading = waiting(transaction, submissionId, versionId).with(GRADING.LANE, accountId);
        grading.insert();
        advance(transaction, accountId);
        return grading.getId();
    }

    /** Adds another grading of a submission. */
    public long addRerun(DSLContext transaction, long submissionId, long versionId, Jobs.Urgency urgency) {
        return insertQueued(transaction, Stream.of(waiting(transaction, submissionId, versionId)), urgency)
                .values()
                .iterator()
                .next();
    }

    /**
     * Adds another grading of each of many submissions, behind all else, and returns them by submission.
     *
     * @param finished by submission, the grading from which the other tasks are taken
     * @param task the only one to run again; null for all
     */
    public Map<Long, Long> addReruns(
            DSLContext transaction, Map<Long, Long> finished, long versionId, @Nullable String task) {
        Stream<GradingRecord> gradings = finished.entrySet().stream()
                .map(old -> waiting(transaction, old.getKey(), versionId)
                        .with(GRADING.BASED_ON, task == null ? null : old.getValue())
                        .with(GRADING.ONLY_TASK, task));
        return insertQueued(transaction, gradings, Jobs.Urgency.BACKGROUND);
    }

    private Map<Long, Long> insertQueued(DSLContext transaction, Stream<GradingRecord> gradings, Jobs.Urgency urgency) {
        Map<Long, Long> ids = new LinkedHashMap<>();
        for (Iterator<GradingRecord> left = gradings.iterator(); left.hasNext(); ) {
            List<GradingRecord> some = new ArrayList<>();
            while (left.hasNext() && some.size() < INSERTED_AT_ONCE) {
                some.add(left.next()
                        .with(GRADING.STATUS, Status.QUEUED.name())
                        .with(GRADING.QUEUED_AT, clock.instant()));
            }
            transaction
                    .insertInto(GRADING)
                    .set(some)
                    .returningResult(GRADING.SUBMISSION_ID, GRADING.ID)
                    .fetch()
                    .forEach(row -> ids.put(row.value1(), row.value2()));
        }
        jobs.addAll(transaction, ids.values(), urgency);
        return ids;
    }

    private GradingRecord waiting(DSLContext transaction, long submissionId, long versionId) {
        return transaction
                .newRecord(GRADING)
                .with(GRADING.SUBMISSION_ID, submissionId)
                .with(GRADING.VERSION_ID, versionId)
                .with(GRADING.STATUS, Status.WAITING.name())
                .with(GRADING.REQUESTED_AT, clock.instant());
    }

    /** Without this, an upload could arrive just as the one before it ends, and neither would see the other. */
    public static void lockLane(DSLContext transaction, long accountId) {
        Database.lock(transaction, ACCOUNT.ID, accountId);
    }

    /** Lets a lane's next grading into the queue, unless one is there. One that has failed holds no one up. */
    public void advance(DSLContext transaction, long lane) {
        if (transaction.fetchExists(
                GRADING, GRADING.STATUS.in(Status.UNDER_WAY), GRADING.LANE.eq(lane), GRADING.FAULT.isNull())) {
            return;
        }
        Long next = transaction.fetchValue(
                DSL.select(DSL.min(GRADING.ID)).from(GRADING).where(waitsIn(lane)));
        if (next != null) {
            enqueue(transaction, jobs, next, Jobs.Urgency.SOMEONE_WAITS);
        }
    }

    /** Takes an upload's grading out of its lane, unless it has begun, and says whether it did. */
    public boolean cancel(DSLContext transaction, long gradingId) {
        Long lane = transaction.fetchValue(GRADING.LANE, GRADING.ID.eq(gradingId));
        if (lane == null) {
            return false;
        }
        lockLane(transaction, lane);
        Condition waits = GRADING.STATUS
                .in(Status.WAITING.name(), Status.QUEUED.name(), Status.PARKED.name())
                .and(Stage.VISIBLE.reached());
        boolean cancelled =
                Rows.set(transaction, GRADING.STATUS, Status.CANCELLED.name(), GRADING.ID.eq(gradingId), waits);
        advance(transaction, lane);
        return cancelled;
    }

    private static Condition waitsIn(long lane) {
        return GRADING.STATUS.eq(Status.WAITING.name()).and(GRADING.LANE.eq(lane));
    }

    private void enqueue(DSLContext transaction, Jobs queue, long id, Jobs.Urgency urgency) {
        transaction
                .update(GRADING)
                .set(GRADING.STATUS, Status.QUEUED.name())
                .set(GRADING.QUEUED_AT, clock.instant())
                .set(GRADING.ATTEMPTS, 0)
                .where(GRADING.ID.eq(id))
                .execute();
        queue.add(transaction, id, urgency);
    }

    /** Queues the second stage of a grading. A team's further ones go behind everyone's first. */
    void addHiddenStage(DSLContext transaction, long gradingId, SubmissionRecord submission) {
        boolean inForce = Objects.equals(submission.getGradingInForce(), gradingId);
        Condition theirs = SUBMISSION.ACCOUNT_ID.eq(submission.getAccountId());
        Condition teams = submission.getTeam() == null
                ? theirs
                : theirs.or(SUBMISSION
                        .TEAM
                        .eq(submission.getTeam())
                        .and(SUBMISSION.ASSIGNMENT_ID.eq(submission.getAssignmentId())));
        boolean first = !transaction.fetchExists(DSL.selectOne()
                .from(GRADING.join(SUBMISSION)
                        .on(SUBMISSION.ID.eq(GRADING.SUBMISSION_ID), SUBMISSION.GRADING_IN_FORCE.eq(GRADING.ID)))
                .where(Stage.HIDDEN.underWay(), GRADING.ID.ne(gradingId), teams));
        hiddenJobs.add(
                transaction,
                gradingId,
                !inForce ? Jobs.Urgency.BACKGROUND : first ? Jobs.Urgency.SOMEONE_WAITS : Jobs.Urgency.SOON);
    }

    /** Lets a second stage wait until no upload does. */
    void awaitUploads() {
        hiddenJobs.await(() -> !hasWaitingUploads());
    }

    /** Whether no grading is waiting or running, on any machine. */
    public boolean isIdle() {
        return !database.sql().fetchExists(GRADING, GRADING.STATUS.in(Status.UNDER_WAY));
    }

    boolean hasWaitingUploads() {
        return database.sql().fetchExists(GRADING, UPLOAD_WAITS);
    }

    /** Gives parked gradings another go, behind live uploads, and returns how many there were. */
    public int retryParked(DSLContext transaction, Condition which) {
        List<GradingRecord> parked = transaction
                .selectFrom(GRADING)
                .where(GRADING.STATUS.eq(Status.PARKED.name()), which)
                .forUpdate()
                .fetch();
        for (GradingRecord grading : parked) {
            Jobs queue = grading.getVisibleScore() == null ? jobs : hiddenJobs;
            enqueue(transaction, queue, grading.getId(), Jobs.Urgency.SOON);
        }
        return parked.size();
    }

    /** {@code countsHidden} is whether the reader sees hidden results, and so waits for the second stage too. */
    public Progress progress(long submissionId, boolean countsHidden) {
        Field<Integer> tasksDone = DSL.selectCount()
                .from(TASK_PROGRESS)
                .where(TASK_PROGRESS.GRADING_ID.eq(GRADING.ID))
                .asField("tasks_done");
        var grading = database.sql()
                .select(GRADING.ID, GRADING.STATUS, GRADING.VISIBLE_SCORE, tasksDone)
                .from(GradingQueue.IN_FORCE)
                .where(SUBMISSION.ID.eq(submissionId))
                .fetchOne();
        if (grading == null) {
            // It has been cancelled or erased, so nothing more will happen.
            return new Progress(false, false, true, Optional.empty(), 0);
        }
        Status status = Status.valueOf(grading.get(GRADING.STATUS));
        boolean visibleDone = grading.get(GRADING.VISIBLE_SCORE) != null;
        if (status == Status.GRADED || (visibleDone && !countsHidden)) {
            return new Progress(false, false, true, Optional.empty(), 0);
        }
        if (visibleDone) {
            return new Progress(false, true, false, Optional.empty(), 0);
        }
        Optional<Place> place = place(grading.get(GRADING.ID));
        return new Progress(status == Status.RUNNING, false, false, place, grading.get(tasksDone));
    }

    /** Nothing unless it is waiting. */
    public Optional<Place> place(long gradingId) {
        DSLContext sql = database.sql();
        GradingRecord own = sql.fetchSingle(GRADING, GRADING.ID.eq(gradingId));
        return switch (Status.valueOf(own.getStatus())) {
            case QUEUED ->
                Optional.of(
                        new Place(sql.fetchCount(GRADING, UPLOAD_WAITS, GRADING.QUEUED_AT.lt(own.getQueuedAt())), 0));
            case WAITING ->
                Optional.of(
                        new Place(0, 1 + sql.fetchCount(GRADING, waitsIn(own.getLane()), GRADING.ID.lt(gradingId))));
            default -> Optional.empty();
        };
    }

    /** Call it after a transaction that added a grading. */
    public void wake() {
        jobs.wake();
        hiddenJobs.wake();
    }
}
