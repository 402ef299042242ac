package frontier.grading;

import static frontier.database.schema.Tables.GRADING;
import static frontier.database.schema.Tables.GRADING_REPORT;
import static frontier.database.schema.Tables.TASK_PROGRESS;
import static frontier.database.schema.Tables.TASK_RESULT;

import frontier.database.Database;
import frontier.database.StoredJson;
import frontier.judge.report.InstanceReport;
import frontier.judge.report.Report;
import frontier.judge.report.TaskReport;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jooq.DSLContext;

/** Gradings' reports, whole and in progress. A whole one holds the hidden instances. */
public final class Reports {
    private final DSLContext sql;
    private final Clock clock;

    public Reports(Database database, Clock clock) {
        this.sql = database.sql();
        this.clock = clock;
    }

    /** The report of a grading that has finished. */
    public Report read(long gradingId) {
        return StoredJson.read(
                sql.fetchSingle(GRADING_REPORT, GRADING_REPORT.GRADING_ID.eq(gradingId))
                        .getReport(),
                Report.class);
    }

    /** Finishes a grading, unless it is over already. Says whether it did. */
    public boolean store(DSLContext transaction, long gradingId, Report report) {
        Report visible = report.forStudent(false);
        if (transaction
                        .update(GRADING)
                        .set(GRADING.STATUS, Status.GRADED.name())
                        .set(GRADING.FINISHED_AT, clock.instant())
                        .setNull(GRADING.FAULT)
                        .set(GRADING.SCORE, report.score())
                        .set(GRADING.VISIBLE_SCORE, visible.score())
                        .set(GRADING.MAX_SCORE, report.maxScore())
                        .where(Grader.underWay(gradingId))
                        .execute()
                == 0) {
            return false;
        }
        transaction
                .insertInto(GRADING_REPORT)
                .set(GRADING_REPORT.GRADING_ID, gradingId)
                .set(GRADING_REPORT.REPORT, StoredJson.write(report))
                .execute();
        for (int i = 0; i < report.tasks().size(); i++) {
            TaskReport task = report.tasks().get(i);
            List<InstanceReport> shown =
                    Standings.PROVISIONAL.among(task.instances(), InstanceReport::hidden, InstanceReport::counted);
            List<InstanceReport> decisive =
                    Standings.FINAL.among(task.instances(), InstanceReport::hidden, InstanceReport::counted);
            transaction
                    .insertInto(TASK_RESULT)
                    .set(TASK_RESULT.GRADING_ID, gradingId)
                    .set(TASK_RESULT.TASK, task.id())
                    .set(TASK_RESULT.VERDICT, task.verdict().name())
                    .set(
                            TASK_RESULT.VISIBLE_VERDICT,
                            visible.tasks().get(i).verdict().name())
                    .set(TASK_RESULT.EXPANSIONS, sum(shown, InstanceReport::expansions))
                    .set(TASK_RESULT.STEPS, sum(shown, InstanceReport::steps))
                    .set(TASK_RESULT.COST, cost(shown))
                    .set(TASK_RESULT.FINAL_EXPANSIONS, sum(decisive, InstanceReport::expansions))
                    .set(TASK_RESULT.FINAL_STEPS, sum(decisive, InstanceReport::steps))
                    .set(TASK_RESULT.FINAL_COST, cost(decisive))
                    .execute();
        }
        return true;
    }

    private static long sum(List<InstanceReport> instances, ToLongFunction<InstanceReport> measure) {
        return instances.stream().mapToLong(measure).sum();
    }

    /** An instance with no path adds nothing. */
    private static double cost(List<InstanceReport> instances) {
        return instances.stream()
                .mapToDouble(instance -> Math.max(0, Objects.requireNonNullElse(instance.cost(), 0.0)))
                .sum();
    }

    /** The tasks that a running grading has finished, on their visible instances. */
    public Report progress(long gradingId) {
        return Report.of(sql.selectFrom(TASK_PROGRESS)
                .where(TASK_PROGRESS.GRADING_ID.eq(gradingId))
                .orderBy(TASK_PROGRESS.ORDINAL)
                .fetch(row -> StoredJson.read(row.getReport(), TaskReport.class)));
    }

    public void noteProgress(long gradingId, int ordinal, TaskReport visible) {
        sql.insertInto(TASK_PROGRESS)
                .set(TASK_PROGRESS.GRADING_ID, gradingId)
                .set(TASK_PROGRESS.ORDINAL, ordinal)
                .set(TASK_PROGRESS.REPORT, StoredJson.write(visible))
                .onConflictDoNothing()
                .execute();
    }

    void clearProgress(DSLContext transaction, long gradingId) {
        transaction
                .deleteFrom(TASK_PROGRESS)
                .where(TASK_PROGRESS.GRADING_ID.eq(gradingId))
                .execute();
    }
}
