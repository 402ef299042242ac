package frontier.submission;

import static frontier.database.schema.Tables.GRADING;
import static frontier.database.schema.Tables.SUBMISSION;

import frontier.child.JudgeFault;
import frontier.course.SetVersions;
import frontier.database.Database;
import frontier.database.StoredFiles;
import frontier.database.StoredJson;
import frontier.intake.Upload;
import frontier.judge.Judge;
import frontier.judge.report.Report;
import java.time.Clock;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does one grading job. Doing it twice is harmless: the first report stays. */
public final class Grader {
    private static final Logger LOG = LoggerFactory.getLogger(Grader.class);

    private final DSLContext sql;
    private final SetVersions versions;
    private final Judge judge;
    private final Clock clock;

    public Grader(Database database, SetVersions versions, Judge judge, Clock clock) {
        this.sql = database.sql();
        this.versions = versions;
        this.judge = judge;
        this.clock = clock;
    }

    void grade(long gradingId) {
        Condition unfinished = GRADING.ID.eq(gradingId).and(GRADING.STATUS.ne(Status.GRADED.name()));
        if (sql.update(GRADING)
                        .set(GRADING.STATUS, Status.RUNNING.name())
                        .where(unfinished)
                        .execute()
                == 0) {
            return;
        }
        try {
            Report report = judge(gradingId);
            sql.update(GRADING)
                    .set(GRADING.STATUS, Status.GRADED.name())
                    .set(GRADING.FINISHED_AT, clock.instant())
                    .setNull(GRADING.FAULT)
                    .set(GRADING.REPORT, StoredJson.write(report))
                    .set(GRADING.SCORE, report.score())
                    .set(GRADING.VISIBLE_SCORE, report.forStudent(false).score())
                    .set(GRADING.MAX_SCORE, report.maxScore())
                    .where(unfinished)
                    .execute();
        } catch (RuntimeException | Error e) {
            String fault = e instanceof JudgeFault ? String.valueOf(e.getMessage()) : e.toString();
            LOG.warn("Grading {} will be tried again: {}", gradingId, fault, e instanceof JudgeFault ? null : e);
            sql.update(GRADING)
                    .set(GRADING.STATUS, Status.QUEUED.name())
                    .set(GRADING.FAULT, fault)
                    .where(unfinished)
                    .execute();
            throw e;
        }
    }

    private Report judge(long gradingId) {
        var job = sql.select(GRADING.VERSION_ID, SUBMISSION.FILE_NAME, SUBMISSION.CONTENT)
                .from(GRADING)
                .join(SUBMISSION)
                .on(SUBMISSION.ID.eq(GRADING.SUBMISSION_ID))
                .where(GRADING.ID.eq(gradingId))
                .fetchSingle();
        Upload upload = Upload.of(job.value2(), StoredFiles.get(sql, job.value3()));
        return judge.grade(versions.set(job.value1()), versions.references(job.value1()), upload);
    }
}
