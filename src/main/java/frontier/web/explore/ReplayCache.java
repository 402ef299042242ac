package frontier.web.explore;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import frontier.common.memory.HeapBudget;
import frontier.engine.extension.Catalog;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.engine.viewer.ReplayBuilder;
import frontier.engine.viewer.ReplayData;
import frontier.platform.database.StoredJson;
import frontier.teaching.grading.recording.Recordings;
import frontier.web.http.RateLimit;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes replays as gzipped JSON, within each account's allowance, and keeps the latest. Thread-safe. */
public final class ReplayCache {
    private static final int MOST_BYTES_KEPT = 24 << 20;

    /** The longest replay takes about this much while it is made. */
    private static final int BYTES_TO_MAKE = 40 << 20;

    /** Short, since a waiting request holds one of the server's threads. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private record Key(long gradingId, String instance) {}

    private final Catalog catalog;
    private final Recordings recordings;
    private final RateLimit reruns =
            new RateLimit(20, Duration.ofMinutes(10), "You have had your code run again for many replays.");
    private final RateLimit makings = new RateLimit(60, Duration.ofMinutes(1), "You have opened many replays.");

    private final Cache<Key, byte[]> made = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES_KEPT)
            .weigher((Key key, byte[] data) -> data.length)
            .expireAfterAccess(Duration.ofHours(1))
            .build();

    public ReplayCache(Catalog catalog, Recordings recordings) {
        this.catalog = catalog;
        this.recordings = recordings;
    }

    /** Nothing while the upload is still being run again. */
    Optional<byte[]> of(ReplayView replay, long accountId) {
        Key key = new Key(replay.submission().gradingId(), replay.instance().key());
        return Optional.ofNullable(made.getIfPresent(key))
                .or(() -> plan(replay, accountId).map(making -> {
                    makings.take(accountId);
                    HeapBudget.use(BYTES_TO_MAKE);
                    byte[] data = StoredJson.write(making.get());
                    made.put(key, data);
                    return data;
                }));
    }

    private Optional<Supplier<ReplayData>> plan(ReplayView replay, long accountId) {
        Task task = replay.instance().task();
        Supplier<ReplayBuilder> builder = () ->
                new ReplayBuilder(catalog, task, replay.instance().instance().definition());
        InstanceReport graded = replay.report().orElse(null);
        if (graded == null || graded.verdict() == Verdict.NOT_RUN) {
            return Optional.of(() -> builder.get().withoutRun("Your code did not run on this instance."));
        }
        long grading = replay.submission().gradingId();
        int index = replay.instance().number() - 1;
        var search = recordings.find(grading, task.id(), index, graded, PATIENCE, () -> reruns.take(accountId));
        if (search instanceof Recordings.Search.Found found) {
            return Optional.of(() -> builder.get().of(found.recording(), graded.cost()));
        }
        return search instanceof Recordings.Search.Pending
                ? Optional.empty()
                : Optional.of(
                        () -> builder.get()
                                .withoutRun(
                                        "Your code was run again to record it, but did not do what it did when it was graded, so that"
                                                + " run is not shown. This can happen when a run is close to its memory or time limit."));
    }
}
