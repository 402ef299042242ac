package frontier.web.http;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.RemovalCause;
import frontier.common.UserInput;
import frontier.common.memory.Spool;
import frontier.teaching.account.Account;
import frontier.teaching.account.Secrets;
import frontier.teaching.submission.SubmissionReceiver;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps for an hour the work that was uploaded after its sender's session had ended, so that they can hand it in once they
 * have signed in. It is no submission until then, and a restart loses it.
 */
public final class HeldUploads {
    public static final String PATH = "/held-uploads/";

    private static final Pattern UPLOAD_PATH =
            Pattern.compile("/courses/([\\w-]+)/assignments/([\\w-]+)/submissions/?");
    private static final Duration LIFETIME = Duration.ofHours(1);
    private static final long MOST_BYTES = 512 << 20;

    /** What each file counts for besides its size, so that there are never many. */
    private static final int BYTES_A_FILE = 256 << 10;

    private static final int MOST_BYTES_IN_MEMORY = 16 << 10;

    /** {@code author} is the id of the account whose page it was sent from, or empty. No other may have it. */
    public record Held(
            String course,
            String assignment,
            String part,
            String author,
            Instant arrived,
            List<SubmissionReceiver.Chosen> files) {}

    private record Kept(Held held, List<Spool> spools) {}

    private final Path scratch;
    private final Cache<String, Kept> kept = Caffeine.newBuilder()
            .expireAfterWrite(LIFETIME)
            .maximumWeight(MOST_BYTES)
            .weigher((String key, Kept one) -> Math.toIntExact(one.spools.stream()
                    .mapToLong(spool -> spool.size() + BYTES_A_FILE)
                    .sum()))
            .removalListener((@Nullable String key, @Nullable Kept one, RemovalCause cause) ->
                    requireNonNull(one).spools.forEach(Spool::close))
            .scheduler(com.github.benmanes.caffeine.cache.Scheduler.systemScheduler())
            .build();

    public HeldUploads(Path scratch) {
        this.scratch = scratch;
    }

    /** Keeps a request's files if it is a student's upload that arrived whole, and returns the path of their page. */
    Optional<String> keep(Context ctx) {
        Matcher path = UPLOAD_PATH.matcher(ctx.path());
        if (!path.matches() || !ctx.isMultipartFormData()) {
            return Optional.empty();
        }
        List<Spool> spools = new ArrayList<>();
        try {
            RequestBodies.requireReceived(ctx);
            Forms.parse(ctx, true);
            List<SubmissionReceiver.Chosen> copies = new ArrayList<>();
            for (SubmissionReceiver.Chosen file : Forms.files(ctx)) {
                Spool spool = new Spool(scratch, MOST_BYTES_IN_MEMORY);
                spools.add(spool);
                try (InputStream content = file.content().get()) {
                    content.transferTo(spool.output());
                }
                copies.add(new SubmissionReceiver.Chosen(file.plainName(), file.size(), spool::input));
            }
            String part = UserInput.optionalLine("The task", Fields.text(ctx, "task"));
            String author = UserInput.optionalLine("The author", Fields.text(ctx, "author"));
            Held held = new Held(path.group(1), path.group(2), part, author, RequestBodies.arrived(ctx), copies);
            String key = Secrets.token();
            kept.put(key, new Kept(held, spools));
            return Optional.of(PATH + key);
        } catch (IOException | RuntimeException cannotBeKept) {
            spools.forEach(Spool::close);
            return Optional.empty();
        }
    }

    public Optional<Held> find(String key, Account account) {
        return Optional.ofNullable(kept.getIfPresent(key))
                .map(Kept::held)
                .filter(held -> held.author.isEmpty() || held.author.equals(Long.toString(account.id())));
    }

    public void discard(String key) {
        kept.invalidate(key);
    }
}
