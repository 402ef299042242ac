package frontier.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frontier.wire.NamedFiles;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Reads UTF-8 sources, class files, and the class files of a set's own domain from standard input, and writes a
 * {@link Compilation}. It does so until its input ends, and keeps nothing from one upload to the next.
 */
public final class CompilerMain {
    /** The exit status when javac ran out of memory or stack, which the sources are to blame for. */
    public static final int OVERWHELMED = 3;

    private static final String SAMPLE = """
            import frontier.api.*;
            import java.util.*;
            record Sample<S>(List<Step<S>> steps) {
                double least() { return steps.stream().min(Comparator.comparingDouble(step -> step.cost())).get().cost(); }
            }""";

    private CompilerMain() {}

    /** The one argument is the path of the student API's jar. */
    public static void main(String[] args) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));
        JavaCompiler javac = requireNonNull(ToolProvider.getSystemJavaCompiler(), "This Java has no compiler");
        if (in.available() == 0) {
            // It was started ahead of its work, so there is time to load javac.
            try (SourceCompiler compiler = new SourceCompiler(javac, new File(args[0]))) {
                compiler.compile(List.of(new SourceFile(0, "Sample.java", SAMPLE)), Map.of(), Map.of());
            }
        }
        try {
            while (true) {
                serve(javac, new File(args[0]), in, out);
            }
        } catch (EOFException hungUp) {
            System.exit(0);
        }
    }

    private static void serve(JavaCompiler javac, File apiJar, DataInputStream in, DataOutputStream out)
            throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        NamedFiles.read(in)
                .forEach((path, bytes) -> sources.add(new SourceFile(sources.size(), path, new String(bytes, UTF_8))));
        Map<String, byte[]> classes = NamedFiles.read(in);
        Map<String, byte[]> domain = NamedFiles.read(in);
        try (SourceCompiler compiler = new SourceCompiler(javac, apiJar)) {
            compiler.compile(sources, classes, domain).write(out);
        } catch (UTFDataFormatException | OutOfMemoryError | StackOverflowError e) {
            System.exit(OVERWHELMED);
        } catch (RuntimeException e) {
            // javac wraps these, or only prints them. Any other crash is no fault of the sources.
            if (String.valueOf(e.getMessage()).matches("(?s).*java.lang.(OutOfMemoryError|StackOverflowError).*")) {
                System.exit(OVERWHELMED);
            }
            throw e;
        }
    }
}
