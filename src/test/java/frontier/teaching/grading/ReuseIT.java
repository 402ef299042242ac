package frontier.teaching.grading;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.GRADING_REPORT;
import static frontier.platform.database.schema.Tables.HIDDEN_STAGE;
import static frontier.platform.database.schema.Tables.RECORDING;
import static frontier.platform.database.schema.Tables.SUBMISSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.common.Zips;
import frontier.engine.judge.SubmissionRun;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.Report;
import frontier.platform.database.Jobs;
import frontier.platform.database.Rows;
import frontier.platform.database.StoredJson;
import frontier.teaching.assignment.Assignment;
import frontier.testing.Java;
import frontier.testing.OnSite;
import frontier.testing.Sets;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jooq.Condition;
import org.junit.jupiter.api.Test;

/** Whose results an upload may take. A result is told from a fresh one by a change to its stored copy. */
public class ReuseIT extends OnSite {
    private static final String MARK = "as stored";

    private long gradingOf(long submission) {
        return site.sql.fetchValue(SUBMISSION.GRADING_IN_FORCE, SUBMISSION.ID.eq(submission));
    }

    private static byte[] upload(String second) {
        return Zips.pack(Java.bytes(Map.of(
                "First.java", Java.solver("First", "System.out.print(\"as run\"); return Answer.none();", ""),
                "Second.java", Java.solver("Second", second, ""))));
    }

    private String outputOfFirst(long grading) {
        return site.services
                .reports
                .read(grading)
                .tasks()
                .get(0)
                .instances()
                .get(0)
                .output();
    }

    @Test
    void onlyItsOwnSendersNextUploadTakesAResultAndNoRegradeDoes() throws IOException {
        Assignment assignment = site.assign(Sets.files(Sets.twoTasks("probes: false,"), Map.of()));
        long first = site.graded("ann", assignment, upload(""));
        Condition stored = GRADING_REPORT.GRADING_ID.eq(gradingOf(first));
        ObjectMapper json = new ObjectMapper();
        String marked = json.writeValueAsString(site.services.reports.firstStage(gradingOf(first)))
                .replace("as run", MARK);
        Rows.set(site.sql, GRADING_REPORT.REPORT, StoredJson.write(json.readValue(marked, Report.class)), stored);

        long next = site.graded("ann", assignment, upload("System.out.print(\"edited\");"));
        Report report = site.services.reports.read(gradingOf(next));
        assertThat(outputOfFirst(gradingOf(next))).isEqualTo(MARK);
        assertThat(report.tasks().get(0).instances())
                .extracting(InstanceReport::hidden)
                .containsExactly(false, true);
        assertThat(report.tasks().get(1).instances().get(0).output()).isEqualTo("edited");
        assertThat(site.sql.fetchCount(RECORDING, RECORDING.GRADING_ID.eq(gradingOf(next))))
                .isEqualTo(1);

        assertThat(outputOfFirst(gradingOf(site.graded("bob", assignment, upload("")))))
                .isEqualTo("as run");
        Assignment another = site.assign(Sets.files(Sets.twoTasks("probes: false,"), Map.of()));
        assertThat(outputOfFirst(gradingOf(site.graded("ann", another, upload("")))))
                .isEqualTo("as run");

        assertThat(outputOfFirst(regraded(next))).isEqualTo("as run");
    }

    private List<String> hiddenOutputs(long grading) {
        return site.services.reports.read(grading).tasks().stream()
                .map(task -> task.instances().get(1).output())
                .toList();
    }

    @Test
    void hiddenResultsAreTakenWhereTheyWereAccepted() throws IOException {
        Assignment assignment = site.assign(Sets.files(Sets.twoTasks("probes: false,"), Map.of()));
        byte[] upload = upload("System.out.print(\"as run\");");
        long first = gradingOf(site.graded("ann", assignment, upload));
        ObjectMapper json = new ObjectMapper();
        String marked = json.writeValueAsString(site.services.reports.secondStage(first))
                .replace("as run", MARK);
        Rows.set(
                site.sql,
                HIDDEN_STAGE.REPORT,
                StoredJson.write(json.readValue(marked, SubmissionRun.Hidden.class)),
                HIDDEN_STAGE.GRADING_ID.eq(first));

        long next = site.graded("ann", assignment, upload);
        assertThat(hiddenOutputs(gradingOf(next))).containsExactly("as run", MARK);
        assertThat(hiddenOutputs(regraded(next))).containsExactly("as run", "as run");
        assertThat(hiddenOutputs(gradingOf(site.graded("bob", assignment, upload))))
                .containsExactly("as run", "as run");
        assertThat(hiddenOutputs(gradingOf(site.graded("ann", assignment, upload("System.out.print(\"edited\");")))))
                .containsExactly("as run", "edited");
    }

    private long regraded(long submission) {
        long version = site.sql.fetchValue(GRADING.VERSION_ID, GRADING.ID.eq(gradingOf(submission)));
        long regraded = site.sql.transactionResult(
                inside -> site.services.queue.addRerun(inside.dsl(), submission, version, Jobs.Urgency.SOON));
        await().until(() ->
                site.sql.fetchValue(GRADING.STATUS, GRADING.ID.eq(regraded)).equals(Status.GRADED.name()));
        return regraded;
    }
}
