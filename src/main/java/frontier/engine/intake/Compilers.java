package frontier.engine.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.Futures;
import frontier.common.Text;
import frontier.compiler.Compilation;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.JudgeFault;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Compiles sources in child JVMs, which it keeps for the next upload since a new one takes several times as long. Thread-safe. */
final class Compilers {
    private static final int MOST_IDLE = Math.min(4, Runtime.getRuntime().availableProcessors());

    /** A JVM that is in use is usually free again sooner than a new one would be ready. */
    private static final Duration PATIENCE = Duration.ofMillis(400);

    private static final int WARM_UP_ROUNDS = 8;
    private static final String INTELLIJ = "org.jetbrains.annotations";

    private final ChildJvms jvms;
    private final BlockingDeque<CompilerProcess> idle = new LinkedBlockingDeque<>(MOST_IDLE);
    private final AtomicInteger busy = new AtomicInteger();
    private volatile Map<String, byte[]> warmUpSources = Map.of();

    Compilers(ChildJvms jvms) {
        this.jvms = jvms;
    }

    /** Starts a JVM for sources that are about to come. */
    void startEarly() {
        CompilerProcess compiler = new CompilerProcess(jvms);
        if (!idle.offerFirst(compiler)) {
            compiler.close();
        }
    }

    /** Warms a JVM on some sources, in the background. From now on, so is the successor of any that has to be ended. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for it.
    void keepWarm(Map<String, byte[]> sources) {
        warmUpSources = sources;
        Futures.aside("compiler-warm-up", this::warmUp);
    }

    private void warmUp() {
        try {
            for (int round = 0; round < WARM_UP_ROUNDS; round++) {
                // One round at a time, so that an upload can come between.
                compileOnce(warmUpSources, Map.of(), Map.of(), () -> {});
            }
        } catch (JudgeFault | CompilerProcess.OverwhelmedException e) {
            // An upload starts a JVM of its own, and tells of the fault if it comes again.
        }
    }

    Compilation compile(Map<String, byte[]> sources, Map<String, byte[]> classes, Map<String, byte[]> domain)
            throws CompilerProcess.OverwhelmedException {
        return compileOnce(sources, classes, domain, () -> {
            if (!warmUpSources.isEmpty() && idle.isEmpty()) {
                keepWarm(warmUpSources);
            }
        });
    }

    private Compilation compileOnce(
            Map<String, byte[]> sources, Map<String, byte[]> classes, Map<String, byte[]> domain, Runnable whenEnded)
            throws CompilerProcess.OverwhelmedException {
        CompilerProcess compiler = take();
        busy.incrementAndGet();
        try {
            return compiler.compile(distinctTexts(sources), classes, domain);
        } finally {
            boolean fit = compiler.isFit();
            if (!fit || !idle.offerFirst(compiler)) {
                compiler.close();
            }
            busy.decrementAndGet();
            if (!fit) {
                whenEnded.run();
            }
        }
    }

    private CompilerProcess take() {
        try {
            CompilerProcess warm = idle.pollFirst(busy.get() > 0 ? PATIENCE.toMillis() : 0, TimeUnit.MILLISECONDS);
            // One can be killed while it waits.
            return warm == null ? new CompilerProcess(jvms) : warm.isFit() ? warm : take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JudgeFault("Compiling was interrupted", e);
        }
    }

    /**
     * The sources as UTF-8, with one copy of a file that is there twice. A byte that is not UTF-8, such as an accent in
     * a comment, becomes U+FFFD rather than an error.
     */
    private static Map<String, byte[]> distinctTexts(Map<String, byte[]> sources) {
        Set<String> seen = new HashSet<>();
        Map<String, byte[]> texts = new LinkedHashMap<>();
        for (Map.Entry<String, byte[]> source : sources.entrySet()) {
            String text = Text.decodeLeniently(source.getValue());
            if (seen.add(text)) {
                texts.put(source.getKey(), text.getBytes(UTF_8));
            }
        }
        // IntelliJ adds these imports by itself, from a library that is seldom in what is handed in.
        if (seen.stream().anyMatch(text -> text.contains(INTELLIJ))) {
            for (String name : List.of("NotNull", "Nullable", "Contract")) {
                String stub = "package " + INTELLIJ
                        + "; import java.lang.annotation.*; import static java.lang.annotation.ElementType.*;"
                        + " @Target({METHOD, CONSTRUCTOR, FIELD, PARAMETER, LOCAL_VARIABLE, TYPE_USE}) public @interface "
                        + name
                        + " { String value() default \"\"; boolean pure() default false; }";
                texts.put(Upload.NESTED.repeat(Upload.MOST_NESTING) + name + ".java", stub.getBytes(UTF_8));
            }
        }
        return texts;
    }
}
