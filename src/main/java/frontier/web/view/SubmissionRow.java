package frontier.web.view;

import frontier.course.Course;
import frontier.submission.Summary;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;

/**
 * A submission in a list.
 *
 * @param outcome its score, or how far grading has got
 * @param fault for staff, why grading is being tried again; otherwise empty
 */
public record SubmissionRow(
        long id, String path, String author, String fileName, String received, String outcome, String fault) {

    static SubmissionRow of(Summary summary, Course course) {
        Double score = summary.score();
        Double most = summary.maxScore();
        return new SubmissionRow(
                summary.id(),
                "/submissions/" + summary.id(),
                summary.author(),
                summary.fileName(),
                Words.time(summary.receivedAt(), course),
                score == null || most == null
                        ? StringUtils.capitalize(summary.status().word())
                        : Words.score(score, most),
                Objects.requireNonNullElse(summary.fault(), ""));
    }
}
