package frontier.benchmark;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.GRADING_JOB;
import static frontier.platform.database.schema.Tables.HAND_TRACE;
import static frontier.platform.database.schema.Tables.MARK;
import static frontier.platform.database.schema.Tables.MARK_COMMENT;
import static frontier.platform.database.schema.Tables.REGRADE_ITEM;
import static frontier.platform.database.schema.Tables.SUBMISSION;
import static frontier.platform.database.schema.Tables.TASK_RESULT;
import static frontier.platform.database.schema.Tables.WORKSHEET;
import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.engine.judge.report.Report;
import frontier.platform.database.schema.tables.records.SubmissionRecord;
import frontier.teaching.account.Account;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Sharing;
import frontier.teaching.grading.Status;
import frontier.testing.Contest;
import frontier.testing.Crowd;
import frontier.testing.Site;
import frontier.web.view.Formats;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Fills a course with copies of a little real work. Students work in pairs, and spend late days. */
record LargeCourse(Site site, List<Account> students, Instant due) {
    static final int SUBMISSIONS_EACH = 20;

    private static final int MODELS = 12;

    LargeCourse(Site site, List<Account> students) {
        this(site, students, Instant.now().minus(Duration.ofDays(2)).truncatedTo(ChronoUnit.HOURS));
    }

    /** Submissions to a {@link Contest}, to be copied. */
    static List<Long> gradeModels(Site site, Assignment assignment) {
        return IntStream.range(0, MODELS)
                .mapToObj(calls -> site.graded("ann", assignment, Contest.jar(calls, 1)))
                .toList();
    }

    void setTerms(Assignment assignment, String... more) {
        String typed = new Formats(assignment.course().zone()).field(due);
        site.setTerms(assignment, ArrayUtils.addAll(more, "teamSize", "2", "due", typed, "penalty", "10"));
        site.services.lateDays.setBudget(site.member("admin"), 3, null);
    }

    /** A file of teams. */
    byte[] pairs() {
        return IntStream.range(0, students.size())
                .mapToObj(i -> students.get(i).login() + "," + i / 2)
                .collect(Collectors.joining("\n", "login,team\nbob,x\ncyd,x\n", ""))
                .getBytes(UTF_8);
    }

    /** Everyone's last upload is an hour late. */
    void upload(List<Long> modelIds, int each) {
        List<SubmissionRecord> models = modelIds.stream().map(this::submission).toList();
        List<Report> reports = models.stream()
                .map(model -> site.services.reports.read(model.getGradingInForce()))
                .toList();
        Random random = new Random(1);
        for (int round = 0; round < each; round++) {
            site.clock.set(due.plus(Duration.ofHours(2L * (round - each) + 3)));
            site.services.database.durablyRun(sql -> students.forEach(student -> {
                int model = random.nextInt(models.size());
                Crowd.copy(site, sql, models.get(model), reports.get(model), student);
            }));
        }
        site.clock.release();
    }

    /** Everyone hands in a copy of a hand trace. */
    void trace(long model) {
        site.services.database.durablyRun(sql -> {
            var submission = sql.fetchSingle(SUBMISSION, SUBMISSION.ID.eq(model));
            var trace = sql.fetchSingle(HAND_TRACE, HAND_TRACE.SUBMISSION_ID.eq(model));
            var sheet = sql.fetchSingle(WORKSHEET, WORKSHEET.ID.eq(trace.getWorksheetId()));
            for (Account student : students) {
                var ownSheet = sheet.copy().with(WORKSHEET.ACCOUNT_ID, student.id());
                var own = submission
                        .copy()
                        .with(SUBMISSION.ACCOUNT_ID, student.id())
                        .with(SUBMISSION.RECEIVED_AT, due);
                ownSheet.insert();
                own.insert();
                trace.copy()
                        .with(HAND_TRACE.SUBMISSION_ID, own.getId())
                        .with(HAND_TRACE.WORKSHEET_ID, ownSheet.getId())
                        .insert();
            }
        });
    }

    /** Each pair hands in a copy of a PDF. Nine in ten have a mark of 3, with one comment of the rubric. */
    void write(long model, long comment) {
        site.services.database.durablyRun(sql -> {
            var submission = sql.fetchSingle(SUBMISSION, SUBMISSION.ID.eq(model));
            for (int i = 0; i < students.size(); i += 2) {
                long sender = students.get(i).id();
                var own = submission
                        .copy()
                        .with(SUBMISSION.ACCOUNT_ID, sender)
                        .with(SUBMISSION.TEAM, Sharing.requireTeam(sql, submission.getAssignmentId(), sender))
                        .with(SUBMISSION.RECEIVED_AT, due);
                own.insert();
                if (i % 20 < 18) {
                    sql.insertInto(MARK, MARK.SUBMISSION_ID, MARK.POINTS, MARK.REMARKS, MARK.BY_RUBRIC)
                            .values(own.getId(), 3.0, "", true)
                            .execute();
                    sql.insertInto(MARK_COMMENT, MARK_COMMENT.SUBMISSION_ID, MARK_COMMENT.COMMENT_ID)
                            .values(own.getId(), comment)
                            .execute();
                }
            }
        });
    }

    /** Ends a regrade's gradings with the old verdicts, a score of 1 and no report. The site must not be grading. */
    static void finish(Site site, long regrade) {
        site.services.database.durablyRun(sql -> {
            List<Field<?>> columns = List.of(TASK_RESULT.fields());
            sql.insertInto(TASK_RESULT, columns)
                    .select(DSL.select(columns.stream()
                                    .<Field<?>>map(
                                            one -> one.equals(TASK_RESULT.GRADING_ID) ? REGRADE_ITEM.NEW_GRADING : one)
                                    .toList())
                            .from(REGRADE_ITEM
                                    .join(TASK_RESULT)
                                    .on(TASK_RESULT.GRADING_ID.eq(REGRADE_ITEM.OLD_GRADING)))
                            .where(REGRADE_ITEM.REGRADE_ID.eq(regrade)))
                    .execute();
            gradeQueued(sql);
        });
    }

    static void gradeQueued(DSLContext sql) {
        sql.update(GRADING)
                .set(GRADING.STATUS, Status.GRADED.name())
                .set(GRADING.SCORE, 1.0)
                .set(GRADING.VISIBLE_SCORE, 1.0)
                .where(GRADING.STATUS.eq(Status.QUEUED.name()))
                .execute();
        sql.deleteFrom(GRADING_JOB).execute();
    }

    private SubmissionRecord submission(long id) {
        return site.sql.fetchSingle(SUBMISSION, SUBMISSION.ID.eq(id));
    }
}
