package frontier.runner.meter;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.wire.Outcome;
import java.io.InputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Spliterator;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Clocks that follow the meter, seeded randomness, a machine that never changes, and the submission's own files. */
public final class RepeatableWorld {
    private static final Instant EPOCH = Instant.parse("2020-01-01T00:00:00Z");

    private RepeatableWorld() {}

    /** One step takes one nanosecond. */
    @Replaces(System.class)
    public static long nanoTime() {
        return Meter.elapsed();
    }

    @Replaces(System.class)
    public static long currentTimeMillis() {
        return now().toEpochMilli();
    }

    @Replaces(Instant.class)
    public static Instant now() {
        return EPOCH.plusNanos(Meter.elapsed());
    }

    @Replaces(value = LocalDateTime.class, name = "now")
    public static LocalDateTime dateAndTime() {
        return LocalDateTime.ofInstant(now(), ZoneOffset.UTC);
    }

    @Replaces(value = LocalDate.class, name = "now")
    public static LocalDate date() {
        return dateAndTime().toLocalDate();
    }

    @Replaces(value = LocalTime.class, name = "now")
    public static LocalTime time() {
        return dateAndTime().toLocalTime();
    }

    @Replaces(System.class)
    public static String getProperty(String name) {
        return switch (name) {
            case "line.separator" -> "\n";
            case "file.separator" -> "/";
            case "path.separator" -> ":";
            default ->
                throw Meter.stop(
                        Outcome.Cause.FORBIDDEN,
                        "java.lang.System.getProperty gives a solver only the three separators. It was reached");
        };
    }

    @Replaces(System.class)
    public static String getProperty(String name, String otherwise) {
        return getProperty(name);
    }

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

    @Replaces(Class.class)
    public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
        String folder =
                type.getPackageName().isEmpty() ? "" : type.getPackageName().replace('.', '/') + "/";
        return getSystemResourceAsStream(name.startsWith("/") ? name.substring(1) : folder + name);
    }

    @Replaces(ClassLoader.class)
    public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String name) {
        return getSystemResourceAsStream(name);
    }

    @Replaces(ClassLoader.class)
    public static @Nullable InputStream getSystemResourceAsStream(String name) {
        return Meter.referee().resource(name);
    }
}
