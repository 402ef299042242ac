package frontier.web.student;

import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Notices;
import frontier.teaching.course.Member;
import frontier.teaching.gradebook.Gradebook;
import frontier.web.view.AssignmentStatus;
import java.time.Clock;

/** Finds how a student stands on an assignment, for the pages that show it. */
public record AssignmentStatuses(Gradebook gradebook, Notices notices, Clock clock) {
    AssignmentStatus of(Member student, Assignment assignment) {
        return new AssignmentStatus(
                assignment,
                gradebook.of(student, assignment, student.account().id()),
                assignment.terms().hasReleasedHidden(clock.instant()),
                notices.unread(student.account(), assignment));
    }
}
