package frontier.web.sets;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.RemovalCause;
import com.github.benmanes.caffeine.cache.Scheduler;
import frontier.common.RefusedException;
import frontier.common.memory.HeapBudget;
import frontier.common.memory.Spool;
import frontier.teaching.account.Account;
import frontier.teaching.account.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps a form's files for an hour, since a page cannot fill in a file field again. A restart loses them. */
public final class KeptFiles {
    private static final Duration LIFETIME = Duration.ofHours(1);
    private static final long MOST_BYTES = 256 << 20;
    private static final int MOST_BYTES_IN_MEMORY = 16 << 10;

    /** What each form counts for besides its files, so that there are never many. */
    private static final int BYTES_A_FORM = 1 << 20;

    /** What a page needs to offer them. */
    public record Ticket(String key, List<String> names) {}

    /** The files are in the spool one after another. */
    private record Kept(long owner, NavigableMap<String, Integer> sizes, Spool spool) {}

    private final Path scratch;
    private final Cache<String, Kept> kept = Caffeine.newBuilder()
            .expireAfterWrite(LIFETIME)
            .maximumWeight(MOST_BYTES)
            .weigher((String key, Kept one) -> Math.toIntExact(one.spool.size() + BYTES_A_FORM))
            .removalListener((@Nullable String key, @Nullable Kept one, RemovalCause cause) ->
                    requireNonNull(one).spool.close())
            .scheduler(Scheduler.systemScheduler())
            .build();

    public KeptFiles(Path scratch) {
        this.scratch = scratch;
    }

    Ticket keep(Account owner, NavigableMap<String, byte[]> files) throws IOException {
        NavigableMap<String, Integer> sizes = new TreeMap<>();
        Spool spool = new Spool(scratch, MOST_BYTES_IN_MEMORY);
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                spool.output().write(file.getValue());
                sizes.put(file.getKey(), file.getValue().length);
            }
        } catch (IOException | RuntimeException e) {
            spool.close();
            throw e;
        }
        String key = Secrets.token();
        kept.put(key, new Kept(owner.id(), sizes, spool));
        return new Ticket(key, List.copyOf(files.keySet()));
    }

    /** Those of a ticket's files that are still wanted. The ticket stays good, for a page that is sent again. */
    NavigableMap<String, byte[]> get(Account owner, String key, List<String> wanted) throws IOException {
        NavigableMap<String, byte[]> files = new TreeMap<>();
        if (wanted.isEmpty()) {
            return files;
        }
        Kept one = kept.getIfPresent(key);
        if (one == null || one.owner != owner.id()) {
            throw RefusedException.invalid("The files that you chose before are no longer kept. Choose them again: "
                    + String.join(", ", wanted));
        }
        HeapBudget.use(one.spool.size());
        // A spool has one reader at a time, and a form can be sent twice.
        synchronized (one.spool) {
            try (InputStream in = one.spool.input()) {
                for (Map.Entry<String, Integer> file : one.sizes.entrySet()) {
                    files.put(file.getKey(), in.readNBytes(file.getValue()));
                }
            }
        }
        files.keySet().retainAll(wanted);
        return files;
    }
}
