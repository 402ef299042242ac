package frontier.runner.meter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.List;
import java.util.Spliterator;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Seeded randomness, and a machine with one thread that never changes. */
public final class RepeatableWorld {
    static final long THREAD_ID = 1;

    private RepeatableWorld() {}

    @Replaces(Math.class)
    public static double random() {
        return Determinism.SHARED.nextDouble();
    }

    @Replaces(value = StrictMath.class, name = "random")
    public static double strictRandom() {
        return random();
    }

    @Replaces(Collections.class)
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, Determinism.SHARED);
    }

    @Replaces(UUID.class)
    public static UUID randomUUID() {
        return UUID.nameUUIDFromBytes(Long.toString(Determinism.seed()).getBytes(UTF_8));
    }

    @Replaces(System.class)
    public static void gc() {}

    @Replaces(Runtime.class)
    public static void gc(Runtime runtime) {}

    @Replaces(Runtime.class)
    public static int availableProcessors(Runtime runtime) {
        return 1;
    }

    @Replaces(Runtime.class)
    public static long totalMemory(Runtime runtime) {
        return runtime.maxMemory();
    }

    @Replaces(Runtime.class)
    public static long freeMemory(Runtime runtime) {
        return runtime.maxMemory();
    }

    /** A parallel stream is one that may use more threads, so a sequential one will do. */
    @Replaces(StreamSupport.class)
    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        return StreamSupport.stream(source, false);
    }

    @Replaces(Thread.class)
    public static long getId(Thread thread) {
        return THREAD_ID;
    }
}
