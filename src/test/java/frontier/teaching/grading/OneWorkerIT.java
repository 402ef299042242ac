package frontier.teaching.grading;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.platform.database.schema.tables.records.GradingRecord;
import frontier.teaching.assignment.Assignment;
import frontier.testing.Contest;
import frontier.testing.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Tests that each have a server of their own, with one worker and one assignment. Nothing is graded until they start that. */
abstract class OneWorkerIT {
    @TempDir
    Path data;

    Site site;
    Assignment assignment;

    protected Map<String, String> environment() {
        return Map.of();
    }

    @BeforeEach
    void open() throws IOException {
        Map<String, String> environment = new HashMap<>(environment());
        environment.put("FRONTIER_WORKERS", "1");
        site = new Site(data, environment);
        assignment = site.assign(Contest.set());
    }

    @AfterEach
    void close() throws IOException {
        if (site != null) {
            // Ends any solver that is still spinning.
            site.services.pool.close();
            site.close();
        }
    }

    GradingRecord grading(long submission) {
        return site.sql.fetchSingle(
                GRADING,
                GRADING.ID.eq(site.sql
                        .fetchSingle(SUBMISSION, SUBMISSION.ID.eq(submission))
                        .getGradingInForce()));
    }

    String page(String login, String path) {
        return site.browser(login).get(path).body();
    }
}
