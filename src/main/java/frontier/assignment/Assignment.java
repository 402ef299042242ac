package frontier.assignment;

import frontier.course.Course;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;

/**
 * A problem set as given in a course.
 *
 * @param versionId the version of the set that is in force
 * @param terms the class's or, where it was looked up for a student, that student's
 */
public record Assignment(long id, Course course, String slug, String title, long versionId, Terms terms) {
    /** The part that is code. Each other part is the id of a written task. */
    public static final String CODE = "";

    public Assignment withTerms(Terms others) {
        return new Assignment(id, course, slug, title, versionId, others);
    }

    /** The days begun between the due time and an arrival, on the course's calendar, where one may have 23 or 25 hours. */
    public int daysLate(Instant arrived) {
        Instant due = terms.dueAt();
        if (due == null || !Terms.isPast(due, arrived)) {
            return 0;
        }
        ZonedDateTime deadline = due.atZone(course.zone());
        int days = (int) Math.max(1, Duration.between(due, arrived).toDays());
        while (Terms.isPast(deadline.plusDays(days).toInstant(), arrived)) {
            days++;
        }
        return days;
    }

    /** What is left of a score after the late penalty, to four decimals. */
    public double afterPenalty(double score, Instant arrived) {
        double kept = Math.max(0, 100 - terms.latePenalty() * daysLate(arrived));
        return kept == 100 ? score : Math.round(score * kept * 100) / 1e4;
    }
}
