package frontier.web.http;

import frontier.common.Unpacker;
import frontier.platform.database.DiskSpace;
import frontier.teaching.submission.SubmissionReceiver;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Reads posted forms. */
public final class Forms {
    /** The upload's limit, and room for the form around it. */
    public static final long MOST_REQUEST_BYTES = Unpacker.MOST_UPLOAD_BYTES + (64L << 10);

    private Forms() {}

    /** Reads the whole body, so that one that is too large or malformed is the sender's error and not ours. */
    static void parse(Context ctx, boolean mayHoldFiles) {
        if (ctx.isMultipartFormData() && !mayHoldFiles) {
            throw new BadRequestResponse("This address takes no files.");
        }

        try {
            ctx.formParamMap();
        } catch (HttpResponseException e) {
            throw e;
        } catch (Exception e) {
            // Jetty drops the connection after this, so the client must not send its next request on it.
            ctx.header("Connection", "close");
            if (DiskSpace.isCauseOf(e)) {
                throw DiskSpace.full();
            }
            // Jetty tells a limit from other failures only in words.
            throw ExceptionUtils.getRootCauseMessage(e).contains("exceeded") ? tooLarge() : notWhole();
        }
    }

    static HttpResponseException notWhole() {
        return new BadRequestResponse("The form did not arrive whole, so nothing was stored. Send it again.");
    }

    static HttpResponseException tooLarge() {
        return new HttpResponseException(
                HttpStatus.CONTENT_TOO_LARGE.getCode(),
                String.valueOf(Unpacker.tooLarge("The upload").getMessage()));
    }

    /** The files in the field {@code file}. */
    public static List<SubmissionReceiver.Chosen> files(Context ctx) {
        List<UploadedFile> files = ctx.uploadedFiles("file");
        if (files.isEmpty()) {
            throw new BadRequestResponse("Choose a file, and send it in the multipart field \"file\".");
        }
        if (files.stream().mapToLong(UploadedFile::size).sum() > Unpacker.MOST_UPLOAD_BYTES) {
            throw tooLarge();
        }
        return files.stream()
                .map(file -> new SubmissionReceiver.Chosen(file.filename(), file.size(), file::content))
                .toList();
    }

    /** The only file in the field {@code file}. */
    public static SubmissionReceiver.Chosen file(Context ctx) {
        List<SubmissionReceiver.Chosen> files = files(ctx);
        if (files.size() > 1) {
            throw new BadRequestResponse("Choose one file, not " + files.size() + ".");
        }
        return files.get(0);
    }
}
