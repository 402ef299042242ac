package frontier.engine.intake.guard;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.cache.CacheBuilder;
import com.google.common.util.concurrent.internal.InternalFutures;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.slf4j.LoggerFactory;
import org.slf4j.simple.SimpleLogger;

/** Solvers that come with the real jars of common libraries. */
class LibrariesIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static String run(String code, Class<?>... libraries) throws IOException {
        return run(Map.of(), code, libraries);
    }

    /** Runs the code in two tasks, which must agree to the step, and returns what it printed. */
    private static String run(Map<String, byte[]> others, String code, Class<?>... libraries) throws IOException {
        Map<String, byte[]> files = Java.bytes(Map.of(
                "First.java", Java.solver("First", "Shared.run();", ""),
                "Second.java", Java.solver("Second", "Shared.run();", ""),
                "Shared.java", "class Shared { static void run() throws Exception { " + code + " } }"));
        files.putAll(others);
        for (Class<?> library : libraries) {
            Path jar = Path.of(URI.create(
                    library.getProtectionDomain().getCodeSource().getLocation().toString()));
            files.put("lib/" + jar.getFileName(), Files.readAllBytes(jar));
        }
        List<TaskReport> tasks = JUDGE.grade(Sets.twoVisibleTasks(""), files).tasks();
        String printed = tasks.get(0).instances().get(0).output();
        assertThat(tasks).allSatisfy(task -> {
            assertThat(task.verdict()).as(task.message()).isEqualTo(Verdict.ACCEPTED);
            assertThat(task.steps()).isEqualTo(tasks.get(0).steps());
            assertThat(task.instances().get(0).output()).isEqualTo(printed);
        });
        return printed;
    }

    @Test
    void slf4jPrintsThroughItsProvider() throws IOException {
        String code = """
                System.out.print(System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "debug"));
                org.slf4j.LoggerFactory.getLogger("search").debug("{} open", 3);
                """;
        assertThat(run(code, LoggerFactory.class, SimpleLogger.class))
                .isEqualTo("null[solver] DEBUG search - 3 open\n");
    }

    @Test
    void slf4jDoesWithoutABackendThatCannotRun() throws IOException {
        Map<String, byte[]> files = Java.bytes(Map.of(
                "META-INF/services/org.slf4j.spi.SLF4JServiceProvider", "ch.qos.logback.Provider # as in Logback's jar",
                "Provider.java", """
                package ch.qos.logback;
                public abstract class Provider implements org.slf4j.spi.SLF4JServiceProvider { static { new Thread().start(); } }
                """));
        assertThat(run(files, "org.slf4j.LoggerFactory.getLogger(Shared.class).info(\"lost\");", LoggerFactory.class))
                .contains("No SLF4J providers")
                .doesNotContain("lost");
    }

    @Test
    void guavasCachesLoadEvictAndExpire() throws IOException {
        String code = """
                var squares = com.google.common.cache.CacheBuilder.newBuilder().maximumSize(2).recordStats().softValues()
                        .expireAfterWrite(java.time.Duration.ofMillis(5))
                        .build(com.google.common.cache.CacheLoader.from((Integer n) -> n * n));
                System.out.print(squares.get(2) + squares.get(2) + squares.get(3) + squares.get(4) + " " + squares.size());
                for (long start = System.nanoTime(); System.nanoTime() < start + 6_000_000; ) {}
                System.out.print(" " + squares.getIfPresent(4) + " " + squares.stats().hitCount());
                System.out.print(com.google.common.cache.CacheBuilder.newBuilder().weakKeys().build().get("k", () -> " v"));
                """;
        assertThat(run(code, CacheBuilder.class, InternalFutures.class)).isEqualTo("33 2 null 1 v");
    }

    @Test
    void kotlinHasRandomNumbersAndClasses() throws IOException {
        // These are the calls that kotlinc writes for Random.nextInt(), Shared::class and lazy.
        String code = """
                System.out.print(kotlin.jvm.internal.Reflection.getOrCreateKotlinClass(Shared.class).getSimpleName());
                System.out.print(kotlin.LazyKt.lazy(kotlin.LazyThreadSafetyMode.PUBLICATION, () -> " lazy ").getValue());
                System.out.print(kotlin.random.Random.Default.nextInt());
                """;
        assertThat(run(code, kotlin.Unit.class)).matches("Shared lazy -?\\d+");
    }
}
