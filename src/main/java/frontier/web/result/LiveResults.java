package frontier.web.result;

import frontier.teaching.grading.GradingQueue;
import frontier.teaching.submission.Results;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Errors;
import frontier.web.http.PathResolver;
import frontier.web.http.RateLimit;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.sse.SseClient;
import io.javalin.http.sse.SseHandler;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Tells an open result page when to fetch itself again. The stream holds nothing else. It watches the database, so it
 * does not matter which machine grades.
 */
public final class LiveResults implements AutoCloseable {
    private static final Duration CLOSE_WATCH = Duration.ofMillis(60);
    private static final Duration LOOSE_WATCH = Duration.ofSeconds(2);
    private static final int NEAR_THE_FRONT = 4;

    /** The browser then connects again, and so has to be still signed in. */
    private static final Duration LONGEST_STREAM = Duration.ofMinutes(10);

    private final GradingQueue queue;
    private final PathResolver resolver;
    private final RateLimit streams = new RateLimit(60, Duration.ofMinutes(1), "You have too many result pages open.");
    private final ScheduledExecutorService watchers = Executors.newScheduledThreadPool(2);

    public LiveResults(GradingQueue queue, PathResolver resolver) {
        this.queue = queue;
        this.resolver = resolver;
    }

    public void register(RoutesConfig routes) {
        routes.get(PathResolver.SUBMISSION_PATH + "/events", this::open, Access.MEMBER);
    }

    private void open(Context ctx) {
        Results.Detail submission = resolver.submission(ctx);
        if (!submission.summary().isCode()) {
            throw Errors.notFound();
        }
        streams.take(AccessControl.account(ctx).id());
        long end = System.nanoTime() + LONGEST_STREAM.toNanos();
        // Without this, nginx holds the events back.
        ctx.header("X-Accel-Buffering", "no");
        new SseHandler(client -> {
                    client.keepAlive();
                    watchers.execute(() -> watch(client, submission, null, end));
                })
                .handle(ctx);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure closes the stream.
    private void watch(SseClient client, Results.Detail submission, GradingQueue.@Nullable Progress shown, long end) {
        boolean again = false;
        try {
            GradingQueue.Progress now = queue.progress(submission.summary().id(), submission.countsHidden());
            if (now.equals(shown)) {
                // Only a write notices that the tab has been closed.
                client.sendComment("");
            } else {
                client.sendEvent("changed", "1");
            }
            if (now.graded()) {
                client.sendEvent("done", "1");
            } else if (!client.terminated() && System.nanoTime() - end < 0) {
                boolean soon = now.running()
                        || now.place()
                                .filter(place -> place.own() == 0 && place.others() < NEAR_THE_FRONT)
                                .isPresent();
                watchers.schedule(
                        () -> watch(client, submission, now, end),
                        (soon ? CLOSE_WATCH : LOOSE_WATCH).toMillis(),
                        TimeUnit.MILLISECONDS);
                again = true;
            }
        } finally {
            if (!again) {
                client.close();
            }
        }
    }

    @Override
    public void close() {
        watchers.shutdown();
    }
}
