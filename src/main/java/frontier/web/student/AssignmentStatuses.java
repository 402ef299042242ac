package frontier.web.student;

import frontier.teaching.assignment.Announcements;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Notices;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.assignment.Terms;
import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Member;
import frontier.teaching.gradebook.Grade;
import frontier.teaching.gradebook.Gradebook;
import frontier.teaching.gradebook.LateDays;
import frontier.teaching.leaderboard.Leaderboards;
import frontier.teaching.submission.Results;
import frontier.teaching.team.Teams;
import frontier.web.view.Formats;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** Finds how a student stands on an assignment, for the pages that show it. */
public record AssignmentStatuses(
        SetVersions versions,
        Results results,
        Leaderboards leaderboards,
        Gradebook gradebook,
        Notices notices,
        Announcements announcements,
        Teams teams,
        LateDays lateDays,
        Clock clock) {
    AssignmentStatus of(Member student, Assignment assignment) {
        return of(student, List.of(assignment)).get(0);
    }

    /** For some assignments of one course, in their order. */
    List<AssignmentStatus> of(Member student, List<Assignment> chosen) {
        List<Grade> grades = gradebook.of(student, chosen, student.account().id());
        return IntStream.range(0, chosen.size())
                .mapToObj(i -> of(student, chosen.get(i), grades.get(i)))
                .toList();
    }

    private AssignmentStatus of(Member student, Assignment assignment, Grade grade) {
        boolean released = assignment.terms().hasReleasedHidden(clock.instant());
        return new AssignmentStatus(
                assignment,
                grade,
                released,
                notices.unread(student.account(), assignment),
                announcements.of(student, assignment),
                teams.received(student, assignment),
                Glance.of(
                        assignment,
                        versions.set(assignment.versionId()),
                        grade,
                        id -> results.verdicts(student, assignment, id),
                        !released),
                leaderboards.ranks(student, assignment),
                timeLeft(assignment.terms()));
    }

    private String timeLeft(Terms terms) {
        Instant now = clock.instant();
        Instant due = terms.dueAt();
        Instant closes = terms.closesAt();
        if (due != null && now.isBefore(due)) {
            return Formats.span(Duration.between(now, due)) + " left";
        }
        return closes != null && now.isBefore(closes) ? "Closes in " + Formats.span(Duration.between(now, closes)) : "";
    }

    LateDays.Balance lateDays(Member student) {
        return lateDays.of(student.course(), student.account().id());
    }

    /** What lateness would cost a submission that arrived now. */
    Lateness lateness(Member student, Assignment assignment, List<Enrolment> team) {
        Instant now = clock.instant();
        List<LateDays.Balance> teammates = team.stream()
                .filter(one -> assignment.daysLate(now) > 0
                        && one.isActiveStudent()
                        && one.account().id() != student.account().id())
                .map(one -> lateDays.of(student.course(), one.account().id()))
                .toList();
        return Lateness.of(lateDays(student), teammates, assignment, now);
    }
}
