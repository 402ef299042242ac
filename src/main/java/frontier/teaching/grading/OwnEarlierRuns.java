package frontier.teaching.grading;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.SUBMISSION;
import static frontier.platform.database.schema.Tables.TASK_RESULT;
import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.engine.judge.EarlierRuns;
import frontier.engine.judge.SubmissionRun;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Verdict;
import frontier.engine.process.ChildJvms;
import frontier.platform.database.schema.tables.records.SubmissionRecord;
import frontier.platform.database.schema.tables.records.TaskResultRecord;
import frontier.teaching.grading.recording.FirstFailures;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** The results that an upload can take from its sender's or its team's last few. It serves one grading. */
final class OwnEarlierRuns {
    private static final int MOST_SUBMISSIONS = 20;

    /** Another build, or another Java, may judge differently. */
    private static final String JUDGE = new String(ChildJvms.embedded("build.txt"), UTF_8) + Runtime.version();

    private final DSLContext sql;
    private final Reports reports;

    /** By each task's id and hash, the latest grading that has it, and the latest whose hidden instances were all accepted. */
    private final Map<List<String>, Long> gradings = new HashMap<>();

    private final Map<List<String>, Long> accepted = new HashMap<>();

    private record FirstStage(Report report, SubmissionRun.Unfinished unfinished) {}

    private final Map<Long, FirstStage> read = new HashMap<>();

    OwnEarlierRuns(Reports reports, SubmissionRecord upload, long versionId) {
        sql = reports.sql();
        this.reports = reports;
        Condition ofTheSender = SUBMISSION.ACCOUNT_ID.eq(upload.getAccountId());
        List<Long> recent = Stream.of(
                        ofTheSender, upload.getTeam() == null ? ofTheSender : SUBMISSION.TEAM.eq(upload.getTeam()))
                .distinct()
                .flatMap(whose -> sql
                        .select(GRADING.ID)
                        .from(GradingQueue.IN_FORCE)
                        .where(
                                whose,
                                SUBMISSION.ASSIGNMENT_ID.eq(upload.getAssignmentId()),
                                GRADING.VERSION_ID.eq(versionId))
                        .orderBy(SUBMISSION.ID.desc())
                        .limit(MOST_SUBMISSIONS)
                        .fetch(GRADING.ID)
                        .stream())
                .toList();
        for (TaskResultRecord row : withInputs(TASK_RESULT.GRADING_ID.in(recent))) {
            gradings.merge(key(row), row.getGradingId(), Math::max);
            if (Verdict.ACCEPTED.name().equals(row.getVerdict())) {
                accepted.merge(key(row), row.getGradingId(), Math::max);
            }
        }
    }

    private List<TaskResultRecord> withInputs(Condition which) {
        return sql.fetch(TASK_RESULT, which, TASK_RESULT.INPUTS.isNotNull());
    }

    private static List<String> key(TaskResultRecord row) {
        return List.of(row.getTask(), row.getInputs());
    }

    /** What is stored for a task's inputs. */
    static String hash(String inputs) {
        return DigestUtils.sha256Hex(JUDGE + "\n" + inputs);
    }

    /** The visible results. {@code failures} is given the recordings that go with those that are taken. */
    EarlierRuns visible(FirstFailures failures) {
        return (taskId, inputs) -> Optional.ofNullable(gradings.get(List.of(taskId, hash(inputs))))
                .map(grading -> {
                    FirstStage stage = read.computeIfAbsent(
                            grading, id -> new FirstStage(reports.firstStage(id), reports.unfinished(id)));
                    TaskReport task = stage.report.tasks().stream()
                            .filter(one -> one.id().equals(taskId))
                            .findFirst()
                            .orElseThrow();
                    failures.copy(sql, grading, taskId);
                    return new EarlierRuns.Result(
                            task.instances(), stage.unfinished.tasks().get(taskId));
                });
    }

    /** The hidden results for a grading whose first stage is stored. A refusal may be the machine's doing, so none is taken. */
    SubmissionRun.Hidden hidden(long gradingId) {
        Map<Long, SubmissionRun.Hidden> stages = new HashMap<>();
        Map<String, List<@Nullable InstanceReport>> byTask = new HashMap<>();
        for (TaskResultRecord row : withInputs(TASK_RESULT.GRADING_ID.eq(gradingId))) {
            Optional.ofNullable(accepted.get(key(row)))
                    .map(earlier -> stages.computeIfAbsent(earlier, reports::secondStage)
                            .byTask()
                            .get(row.getTask()))
                    .ifPresent(places -> byTask.put(row.getTask(), places));
        }
        return new SubmissionRun.Hidden(byTask);
    }
}
