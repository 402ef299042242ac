package frontier.web.student;

import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.web.http.Fields;
import frontier.web.http.Forms;
import frontier.web.http.Gate;
import frontier.web.http.Lookups;
import frontier.web.http.RateLimit;
import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.time.Duration;
import java.util.List;

/** Takes a student's upload, from a page or the API. */
public final class Uploads {
    private static final int BYTES_A_USE = 256 << 10;

    private final Features features;
    private final Lookups lookups;

    /** An upload counts once, and once more for each 256 KB: 300 small ones an hour, or 75 MB. */
    private final RateLimit limit =
            new RateLimit(300, Duration.ofHours(1), "You have uploaded too much in the last hour.");

    public Uploads(Features features, Lookups lookups) {
        this.features = features;
        this.lookups = lookups;
    }

    /** Stores the posted files, and returns the submission's id. */
    public long receive(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        List<UploadedFile> files = Forms.files(ctx);
        int uses = 1 + (int) (files.stream().mapToLong(UploadedFile::size).sum() / BYTES_A_USE);
        long student = Gate.account(ctx).id();
        limit.take(student, uses);
        try {
            return features.inbox.receive(
                    Gate.member(ctx),
                    assignment,
                    Fields.text(ctx, "task"),
                    files.stream().map(Forms::chosen).toList());
        } catch (RuntimeException notStored) {
            limit.giveBack(student, uses - 1);
            throw notStored;
        }
    }
}
