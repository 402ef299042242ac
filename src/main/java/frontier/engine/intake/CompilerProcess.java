package frontier.engine.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.Text;
import frontier.compiler.Compilation;
import frontier.compiler.CompilerMain;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.JudgeFault;
import frontier.wire.NamedFiles;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/** Compiles sources in a separate JVM with capped memory and processor time. */
final class CompilerProcess {
    private static final List<String> OPTIONS = List.of("-Xmx384m", "-Xss16m", "-XX:TieredStopAtLevel=1");
    private static final Duration CPU_LIMIT = Duration.ofSeconds(30);
    private static final Duration WALL_LIMIT = Duration.ofMinutes(5);

    private static final int KEPT_ERROR_BYTES = 1000;
    private static final String INTELLIJ = "org.jetbrains.annotations";

    /** The sources are too much for the compiler. */
    static final class OverwhelmedException extends Exception {}

    private final ChildJvms jvms;

    CompilerProcess(ChildJvms jvms) {
        this.jvms = jvms;
    }

    Compilation compile(Map<String, byte[]> sources, Map<String, byte[]> classes, Map<String, byte[]> domain)
            throws OverwhelmedException {
        Process process = start();
        // Its own thread, so that this one can watch the clock while the pipes block.
        CompletableFuture<Compilation> result = CompletableFuture.supplyAsync(
                () -> exchange(process, sources, classes, domain), work -> new Thread(work).start());
        CompletableFuture<String> errors = CompletableFuture.supplyAsync(
                () -> beginningOf(process.getErrorStream()), work -> new Thread(work).start());
        try {
            long deadline = System.nanoTime() + WALL_LIMIT.toNanos();
            while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
                if (ChildJvms.cpuTime(process).compareTo(CPU_LIMIT) > 0) {
                    throw new OverwhelmedException();
                }
                if (System.nanoTime() - deadline > 0) {
                    throw new JudgeFault("The compiler stalled with processor time to spare.");
                }
            }
            if (process.exitValue() == CompilerMain.OVERWHELMED) {
                throw new OverwhelmedException();
            }
            return result.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JudgeFault("Compiling was interrupted", e);
        } catch (ExecutionException e) {
            throw new JudgeFault(
                    "The compiler ended with status " + process.exitValue() + ". " + errors.join()
                            + " Reading its reply failed",
                    e);
        } finally {
            process.destroyForcibly();
        }
    }

    private static String beginningOf(InputStream errors) {
        try (errors) {
            String beginning = new String(errors.readNBytes(KEPT_ERROR_BYTES), UTF_8);
            errors.transferTo(OutputStream.nullOutputStream());
            return beginning.strip();
        } catch (IOException closed) {
            return "";
        }
    }

    private Process start() {
        try {
            return jvms.java(OPTIONS, List.of(ChildJvms.COMPILER_JAR), CompilerMain.class.getName(), ChildJvms.API_JAR)
                    .start();
        } catch (IOException e) {
            throw new JudgeFault("The compiler did not start", e);
        }
    }

    private static Compilation exchange(
            Process process, Map<String, byte[]> sources, Map<String, byte[]> classes, Map<String, byte[]> domain) {
        try (DataOutputStream out = new DataOutputStream(process.getOutputStream());
                DataInputStream in = new DataInputStream(process.getInputStream())) {
            NamedFiles.write(distinctTexts(sources), out);
            NamedFiles.write(classes, out);
            NamedFiles.write(domain, out);
            return Compilation.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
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
