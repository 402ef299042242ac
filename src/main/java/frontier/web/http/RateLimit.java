package frontier.web.http;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import frontier.common.RefusedException;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;

/** Allows each key so many uses at once, and gives them back evenly over a period. */
public final class RateLimit {
    private static final int MOST_KEYS = 100_000;

    private final String refusal;
    private final LoadingCache<Object, Bucket> buckets;

    /** {@code refusal} is a sentence that says what there has been too much of. */
    public RateLimit(int uses, Duration period, String refusal) {
        this.refusal = refusal;
        buckets = Caffeine.newBuilder()
                .expireAfterAccess(period)
                .maximumSize(MOST_KEYS)
                .build(key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(uses).refillGreedy(uses, period))
                        .build());
    }

    /** Throws {@link RefusedException} if the key has no use left. */
    public void take(Object key) {
        take(key, 1);
    }

    public void take(Object key, int uses) {
        ConsumptionProbe probe = buckets.get(key).tryConsumeAndReturnRemaining(uses);
        if (!probe.isConsumed()) {
            throw RefusedException.tooSoon(refusal, Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }

    /** For a use that turned out not to count, such as a sign-in that was right. */
    public void giveBack(Object key, int uses) {
        if (uses > 0) {
            buckets.get(key).addTokens(uses);
        }
    }
}
