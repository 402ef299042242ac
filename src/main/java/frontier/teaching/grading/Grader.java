package frontier.teaching.grading;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.common.UserInput;
import frontier.engine.host.DomainFault;
import frontier.engine.intake.Upload;
import frontier.engine.judge.EarlierRuns;
import frontier.engine.judge.Judge;
import frontier.engine.judge.SubmissionRun;
import frontier.engine.judge.TaskState;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.process.JudgeFault;
import frontier.engine.process.Pool;
import frontier.platform.database.Database;
import frontier.platform.database.DiskSpace;
import frontier.platform.database.Jobs;
import frontier.platform.database.Rows;
import frontier.platform.database.StoredFiles;
import frontier.platform.database.schema.tables.records.GradingRecord;
import frontier.platform.database.schema.tables.records.SubmissionRecord;
import frontier.teaching.assignment.SetVersions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jooq.DSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does the jobs of one {@link Stage}. Doing one twice is harmless: the first report stays. */
public record Grader(
        Stage stage,
        DSLContext sql,
        SetVersions versions,
        Judge judge,
        Pool pool,
        GradingQueue queue,
        Reports reports) {
    /** After so many starts, a grading is parked. Starts while no submission can be graded do not count. */
    public static final int MOST_ATTEMPTS = 8;

    private static final Logger LOG = LoggerFactory.getLogger(Grader.class);

    private record Job(GradingRecord grading, SubmissionRecord submission) {
        long id() {
            return grading.getId();
        }
    }

    /** Throws if the job is to be run again. A fault of the judge is never a verdict. */
    public void grade(long gradingId) {
        if (stage == Stage.HIDDEN) {
            queue.awaitUploads();
        }
        GradingRecord grading = sql.fetchOne(GRADING, stage.underWay(gradingId));
        if (grading == null) {
            return;
        }
        Job job = new Job(grading, sql.fetchSingle(SUBMISSION, SUBMISSION.ID.eq(grading.getSubmissionId())));
        int earlier = grading.getAttempts();
        if (earlier >= MOST_ATTEMPTS) {
            setAside(job, Status.PARKED, "The process that was grading this ended each time.", earlier);
        } else if (isBaseParked(job)) {
            setAside(job, Status.PARKED, "The grading that gives its other tasks is parked.", earlier);
        } else {
            attempt(job, earlier);
        }
    }

    /** A run of one task takes the others from a grading that must have finished. Until it has, the job is put off. */
    private boolean isBaseParked(Job job) {
        Long base = job.grading.getBasedOn();
        String status = base == null ? "" : sql.fetchValue(GRADING.STATUS, GRADING.ID.eq(base));
        if (Status.UNDER_WAY.contains(status)) {
            throw new Jobs.NotYetException();
        }
        return status.equals(Status.PARKED.name());
    }

    private void attempt(Job job, int earlier) {
        try {
            pool.problem().ifPresent(problem -> {
                throw new JudgeFault(problem);
            });
            sql.update(GRADING)
                    .set(GRADING.STATUS, Status.RUNNING.name())
                    .set(GRADING.ATTEMPTS, earlier + 1)
                    .where(stage.underWay(job.id()))
                    .execute();
            if (stage == Stage.VISIBLE) {
                runVisible(job);
            } else {
                runHidden(job);
            }
        } catch (RuntimeException | Error e) {
            String fault = UserInput.clean(e instanceof JudgeFault ? String.valueOf(e.getMessage()) : e.toString());
            int attempts = earlier + (pool.problem().isPresent() || DiskSpace.isCauseOf(e) ? 0 : 1);
            // Runs repeat exactly, so a fault of the set would only come again.
            boolean park = attempts >= MOST_ATTEMPTS || (e instanceof DomainFault ofTheSet && !ofTheSet.mayPass());
            boolean explained =
                    (e instanceof JudgeFault && e.getCause() == null) || Database.isOutage(e) || DiskSpace.isCauseOf(e);
            String fate = park ? "is parked" : "will be tried again";
            LOG.warn("Grading {} {}: {}", job.id(), fate, fault, explained ? null : e);
            setAside(job, park ? Status.PARKED : Status.QUEUED, fault, attempts);
            if (!park) {
                throw e;
            }
        }
    }

    private SubmissionRun load(Job job) {
        long version = job.grading.getVersionId();
        ProblemSet set = versions.set(version);
        String only = job.grading.getOnlyTask();
        return judge.load(
                only == null ? set : set.only(List.of(only)),
                versions.references(version),
                () -> Upload.of(job.submission.getFileName(), StoredFiles.get(sql, job.submission.getContent())));
    }

    private void runVisible(Job job) {
        reports.clearProgress(sql, job.id());
        boolean isUpload = job.grading.getLane() != null;
        ProgressWriter progress = new ProgressWriter(reports, job.id(), isUpload);
        SubmissionRun.Visible judged;
        try (progress;
                SubmissionRun run = load(job)) {
            if (isUpload && !queue.hasWaitingUploads()) {
                run.useIdleCores();
            }

            judged = run.visible(progress, isUpload ? earlierRuns(job).visible(progress) : EarlierRuns.NONE);
        }
        Long base = job.grading.getBasedOn();
        Report report = base == null
                ? judged.report()
                : merged(reports.firstStage(base), judged.report().tasks().get(0));
        Reports.Ending first =
                reports.firstEnding(new SubmissionRun.Visible(report, judged.unfinished(), judged.inputs()));
        Reports.Ending second = judged.unfinished().tasks().isEmpty()
                ? secondEnding(job, report, new SubmissionRun.Hidden(Map.of()))
                : null;
        finish(job, transaction -> {
            if (!first.store(transaction, job.id())) {
                return;
            }
            progress.store(transaction, job.id());
            if (second != null) {
                second.store(transaction, job.id());
                return;
            }
            // The start that worked does not count against the second stage.
            Rows.set(transaction, GRADING.ATTEMPTS, job.grading.getAttempts(), GRADING.ID.eq(job.id()));
            queue.addHiddenStage(transaction, job.id(), job.submission);
        });
    }

    private void runHidden(Job job) {
        // Only now, since the time that the first stage takes must not depend on hidden results.
        var byTask = new HashMap<>(
                isOfTheUpload(job) ? earlierRuns(job).hidden(job.id()).byTask() : Map.of());
        Map<String, TaskState> left = new HashMap<>(reports.unfinished(job.id()).tasks());
        left.keySet().removeAll(byTask.keySet());
        if (!left.isEmpty()) {
            try (SubmissionRun run = load(job)) {
                byTask.putAll(run.hidden(new SubmissionRun.Unfinished(left)).byTask());
            }
        }
        Reports.Ending second = secondEnding(job, reports.firstStage(job.id()), new SubmissionRun.Hidden(byTask));
        finish(job, transaction -> second.store(transaction, job.id()));
    }

    /** Any later grading of a submission is asked for in order to run the code again. */
    private boolean isOfTheUpload(Job job) {
        return !sql.fetchExists(GRADING, GRADING.SUBMISSION_ID.eq(job.submission.getId()), GRADING.ID.lt(job.id()));
    }

    private OwnEarlierRuns earlierRuns(Job job) {
        return new OwnEarlierRuns(reports, job.submission, job.grading.getVersionId());
    }

    private Reports.Ending secondEnding(Job job, Report first, SubmissionRun.Hidden judged) {
        Long base = job.grading.getBasedOn();
        var byTask = new HashMap<>(
                base == null ? judged.byTask() : reports.secondStage(base).byTask());
        byTask.remove(job.grading.getOnlyTask());
        byTask.putAll(judged.byTask());
        return reports.secondEnding(first, new SubmissionRun.Hidden(byTask));
    }

    private static Report merged(Report base, TaskReport fresh) {
        return Report.of(base.tasks().stream()
                .map(task -> task.id().equals(fresh.id()) ? fresh : task)
                .map(TaskReport::rescored)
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
                        .where(stage.underWay(job.id()))
                        .execute());
    }

    /** Stores how a run ended, and in the same transaction lets the student's next upload go. */
    private void finish(Job job, Consumer<DSLContext> store) {
        Long lane = job.grading.getLane();
        sql.transaction(inside -> {
            if (lane != null) {
                GradingQueue.lockLane(inside.dsl(), lane);
            }
            store.accept(inside.dsl());
            if (lane != null) {
                queue.advance(inside.dsl(), lane);
            }
        });
        queue.wake();
    }
}
