package frontier.grading;

import static frontier.database.schema.Tables.GRADING;
import static frontier.database.schema.Tables.SUBMISSION;

import frontier.assignment.SetVersions;
import frontier.child.JudgeFault;
import frontier.database.Database;
import frontier.database.StoredFiles;
import frontier.intake.Upload;
import frontier.judge.Judge;
import frontier.judge.report.Report;
import frontier.judge.report.TaskReport;
import frontier.pool.Pool;
import frontier.problemset.ProblemSet;
import frontier.refusal.Typed;
import java.util.List;
import java.util.function.Consumer;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does one grading job. Doing it twice is harmless: the first report stays. */
public final class Grader {
    /** After so many starts, a grading is parked. Starts while no submission can be graded do not count. */
    public static final int MOST_ATTEMPTS = 8;

    private static final Logger LOG = LoggerFactory.getLogger(Grader.class);

    private record Job(
            long id,
            long versionId,
            @Nullable Long lane,
            @Nullable String onlyTask,
            @Nullable Long basedOn,
            int attempts,
            String fileName,
            String content) {}

    private final DSLContext sql;
    private final SetVersions versions;
    private final Judge judge;
    private final Pool pool;
    private final GradingQueue queue;
    private final Reports reports;

    public Grader(
            Database database, SetVersions versions, Judge judge, Pool pool, GradingQueue queue, Reports reports) {
        this.sql = database.sql();
        this.versions = versions;
        this.judge = judge;
        this.pool = pool;
        this.queue = queue;
        this.reports = reports;
    }

    /** Throws if the job is to be run again. A fault of the judge is never a verdict. */
    public void grade(long gradingId) {
        Job job = sql.select(
                        GRADING.VERSION_ID,
                        GRADING.LANE,
                        GRADING.ONLY_TASK,
                        GRADING.BASED_ON,
                        GRADING.ATTEMPTS,
                        SUBMISSION.FILE_NAME,
                        SUBMISSION.CONTENT)
                .from(GRADING)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(GRADING.SUBMISSION_ID))
                .where(underWay(gradingId))
                .fetchOne(row -> new Job(
                        gradingId,
                        row.value1(),
                        row.value2(),
                        row.value3(),
                        row.value4(),
                        row.value5(),
                        row.value6(),
                        row.value7()));
        if (job == null) {
            return;
        }
        if (job.attempts >= MOST_ATTEMPTS) {
            setAside(job, Status.PARKED, "The process that was grading this ended each time.", job.attempts);
            return;
        }
        try {
            run(job);
        } catch (RuntimeException | Error e) {
            String fault = Typed.clean(e instanceof JudgeFault ? String.valueOf(e.getMessage()) : e.toString());
            int attempts = job.attempts + (pool.problem().isPresent() ? 0 : 1);
            boolean park = attempts >= MOST_ATTEMPTS;
            LOG.warn(
                    "Grading {} {}: {}",
                    gradingId,
                    park ? "is parked" : "will be tried again",
                    fault,
                    e instanceof JudgeFault || Database.isOutage(e) ? null : e);
            setAside(job, park ? Status.PARKED : Status.QUEUED, fault, attempts);
            if (!park) {
                throw e;
            }
        }
    }

    private void run(Job job) {
        pool.problem().ifPresent(problem -> {
            throw new JudgeFault(problem);
        });
        sql.transaction(inside -> {
            inside.dsl()
                    .update(GRADING)
                    .set(GRADING.STATUS, Status.RUNNING.name())
                    .set(GRADING.ATTEMPTS, job.attempts + 1)
                    .where(underWay(job.id))
                    .execute();
            reports.clearProgress(inside.dsl(), job.id);
        });
        ProblemSet set = versions.set(job.versionId);
        Upload upload = Upload.of(job.fileName, StoredFiles.get(sql, job.content));
        Follower follower = new Follower(reports, job.id, job.lane != null);
        Report judged;
        try (follower) {
            judged = judge.grade(
                    job.onlyTask == null ? set : set.only(List.of(job.onlyTask)),
                    versions.references(job.versionId),
                    upload,
                    follower);
        }
        Report report = job.basedOn == null
                ? judged
                : merged(reports.read(job.basedOn), judged.tasks().get(0));
        finish(job, transaction -> {
            if (reports.store(transaction, job.id, report)) {
                follower.store(transaction, job.id);
            }
        });
    }

    /** Each task is scored afresh, since a prerequisite may have withheld its points. */
    private static Report merged(Report base, TaskReport fresh) {
        return Report.of(base.tasks().stream()
                .map(task -> task.id().equals(fresh.id()) ? fresh : task)
                .map(task ->
                        task.instances().isEmpty() ? task : TaskReport.of(task.id(), task.scoring(), task.instances()))
                .toList());
    }

    private void setAside(Job job, Status status, String fault, int attempts) {
        finish(
                job,
                transaction -> transaction
                        .update(GRADING)
                        .set(GRADING.STATUS, status.name())
                        .set(GRADING.FAULT, fault)
                        .set(GRADING.ATTEMPTS, attempts)
                        .where(underWay(job.id))
                        .execute());
    }

    /** Stores how a run ended, and in the same transaction lets the student's next upload go. */
    private void finish(Job job, Consumer<DSLContext> store) {
        boolean more = sql.transactionResult(inside -> {
            if (job.lane != null) {
                GradingQueue.lockLane(inside.dsl(), job.lane);
            }
            store.accept(inside.dsl());
            reports.clearProgress(inside.dsl(), job.id);
            return job.lane != null && queue.advance(inside.dsl(), job.lane);
        });
        if (more) {
            queue.wake();
        }
    }

    static Condition underWay(long gradingId) {
        return GRADING.ID.eq(gradingId).and(GRADING.STATUS.in(Status.UNDER_WAY));
    }
}
