package frontier.web.view;

import frontier.course.Assignment;
import frontier.course.Course;
import frontier.course.Member;
import frontier.submission.Summary;
import java.time.Instant;
import java.util.List;

/** An assignment and the submissions to it that the reader may see, newest first. An absent time is empty. */
public record AssignmentView(
        String title,
        String course,
        String path,
        String due,
        boolean staff,
        boolean closed,
        List<SubmissionRow> submissions) {

    public static AssignmentView of(Member reader, Assignment assignment, List<Summary> submissions, Instant now) {
        Course course = reader.course();
        return new AssignmentView(
                assignment.title(),
                course.title(),
                Words.path(course, assignment),
                Words.time(assignment.dueAt(), course),
                reader.role().isStaff(),
                assignment.hasClosed(now),
                submissions.stream()
                        .map(summary -> SubmissionRow.of(summary, course))
                        .toList());
    }

    public boolean takesUploads() {
        return !staff && !closed;
    }

    /** One line for the home page. */
    public String standing() {
        if (submissions.isEmpty()) {
            return "No submissions yet";
        }
        SubmissionRow latest = submissions.get(0);
        return staff ? "Latest submission: " + latest.received() : "Your latest submission: " + latest.outcome();
    }
}
