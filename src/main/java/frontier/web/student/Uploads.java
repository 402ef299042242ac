package frontier.web.student;

import frontier.common.RefusedException;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Member;
import frontier.teaching.submission.SubmissionReceiver;
import frontier.web.http.AccessControl;
import frontier.web.http.Fields;
import frontier.web.http.Forms;
import frontier.web.http.PathResolver;
import frontier.web.http.RateLimit;
import frontier.web.http.RequestBodies;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Takes a student's upload, from a page or the API. */
public final class Uploads {
    private static final Duration HOUR = Duration.ofHours(1);
    private static final String TOO_MUCH = "You have uploaded too much in the last hour.";
    private static final int BYTES_A_USE = 3 << 20;

    private final SubmissionReceiver receiver;
    private final PathResolver resolver;

    /** An upload counts once, and once more for each 3 MB: 300 small ones an hour, or 27 of the largest. */
    private final RateLimit usual = new RateLimit(300, HOUR, TOO_MUCH);

    /** For when waiting for the usual limit would take a student past a deadline. */
    private final RateLimit reserve = new RateLimit(10, HOUR, TOO_MUCH);

    public Uploads(SubmissionReceiver receiver, PathResolver resolver) {
        this.receiver = receiver;
        this.resolver = resolver;
    }

    /** Stores the posted files, and returns the submission's id. */
    public long receive(Context ctx) {
        Assignment assignment = resolver.assignment(ctx);
        String part = Fields.text(ctx, "task");
        return receive(AccessControl.member(ctx), assignment, part, Forms.files(ctx), RequestBodies.arrived(ctx));
    }

    long receive(
            Member student,
            Assignment assignment,
            String part,
            List<SubmissionReceiver.Chosen> files,
            Instant arrived) {
        long account = student.account().id();
        long bytes = files.stream().mapToLong(SubmissionReceiver.Chosen::size).sum();
        int uses = 1 + (int) (bytes / BYTES_A_USE);
        try {
            usual.take(account, uses);
        } catch (RefusedException tooSoon) {
            // They need some minutes more to notice, and to send it again.
            Instant retry = arrived.plus(tooSoon.retryAfter()).plus(Duration.ofMinutes(15));
            if (assignment.terms().nextDeadline(arrived).filter(retry::isAfter).isEmpty()) {
                throw tooSoon;
            }
            reserve.take(account);
            uses = 1;
        }
        try {
            return receiver.receive(student, assignment, part, files, arrived);
        } catch (RuntimeException notStored) {
            usual.giveBack(account, uses - 1);
            throw notStored;
        }
    }
}
