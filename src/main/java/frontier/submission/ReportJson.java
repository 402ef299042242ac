package frontier.submission;

import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.judge.report.Report;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The stored form of a report. Old reports must stay readable, so a new field needs a meaning when absent. */
final class ReportJson {
    private static final ObjectMapper JSON = new ObjectMapper();

    private ReportJson() {}

    static String write(Report report) {
        try {
            return JSON.writeValueAsString(report);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Report read(String json) {
        try {
            return JSON.readValue(json, Report.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
