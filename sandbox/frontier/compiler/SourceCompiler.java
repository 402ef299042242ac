package frontier.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * Compiles as much of a submission as will compile. Files with errors are set aside and the rest is tried again, so an
 * error costs only the classes that depend on its file.
 */
final class SourceCompiler implements Closeable {
    private static final List<String> LANGUAGE = List.of("-source", "17");

    /** Opening the record of older libraries is a third of the work, and Java 17 has no need of it. */
    private static final List<String> LANGUAGE_AND_LIBRARY =
            Runtime.version().feature() == 17 ? LANGUAGE : List.of("--release", "17");

    private static final List<String> OPTIONS = List.of(
            "-g",
            "-proc:none",
            "-implicit:none",
            "-nowarn",
            "-Xmaxerrs",
            "10000",
            // Else javac hands its table of names on to the next upload.
            "-XDuseUnsharedTable");
    private static final int MOST_ERRORS_SHOWN = 5;
    private static final Pattern MISSING_CLASS = Pattern.compile("symbol: +(?:class|variable) (\\p{Lu}\\p{Ll}\\w*)\n");
    private static final int MOST_LINE_CHARS = 200;

    /** javac gave up without an error in the sources. */
    static final class CrashException extends RuntimeException {
        CrashException(String report) {
            super(report);
        }
    }

    private final JavaCompiler javac;

    /** javac gives its diagnostics to a listener. It writes here only when it has crashed. */
    private final StringWriter crashReport = new StringWriter();

    private final StandardJavaFileManager standard;

    /** The files set aside, each with the errors that are to blame: its own, or those of a file that it uses. */
    private final Map<SourceFile, Set<String>> rejected = new LinkedHashMap<>();

    SourceCompiler(JavaCompiler javac, File apiJar) throws IOException {
        this.javac = javac;
        standard = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
        standard.setLocation(StandardLocation.CLASS_PATH, List.of(apiJar));
        standard.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    /** Compiles sources. Of {@code classes}, those that no source declares serve as libraries. The classes
     * of {@code domain} always do, and a source that is a copy of one is left out. */
    Compilation compile(List<SourceFile> sources, Map<String, byte[]> classes, Map<String, byte[]> domain)
            throws IOException {
        for (CompilationUnitTree unit :
                task(LANGUAGE, standard, new DiagnosticCollector<>(), sources).parse()) {
            sources.stream()
                    .filter(source -> source.toUri().equals(unit.getSourceFile().toUri()))
                    .forEach(source -> source.parsedAs(unit));
        }
        List<SourceFile> left = new ArrayList<>(sources);
        for (SourceFile source : sources) {
            if (isCopyOfTheApi(source) || source.isCopyOf(domain.keySet())) {
                left.remove(source);
            }
        }
        settleDuplicates(left);
        Map<String, byte[]> libraries = new TreeMap<>(classes);
        Stream.concat(left.stream(), rejected.keySet().stream())
                .forEach(source -> libraries.keySet().removeAll(source.declared()));

        libraries.putAll(domain);
        Map<String, byte[]> compiled = Map.of();
        while (!left.isEmpty()) {
            MemoryFiles files = new MemoryFiles(standard, libraries);
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            if (task(LANGUAGE_AND_LIBRARY, files, diagnostics, left).call()) {
                compiled = files.output();
                break;
            }
            reject(diagnostics.getDiagnostics(), left);
            left.removeAll(rejected.keySet());
        }
        Map<String, String> broken = new TreeMap<>();
        rejected.forEach((source, errors) -> source.declared().forEach(name -> broken.put(name, summary(errors))));
        return new Compilation(compiled, broken);
    }

    @Override
    public void close() throws IOException {
        standard.close();
    }

    private boolean isCopyOfTheApi(SourceFile source) throws IOException {
        String first = source.declared().iterator().next();
        return first.matches("frontier\\.api\\.\\w+")
                && standard.getJavaFileForInput(StandardLocation.CLASS_PATH, first, JavaFileObject.Kind.CLASS) != null;
    }

    /** A source in an inner archive gives way to one outside it. Two that are equally far out are both set aside. */
    private void settleDuplicates(List<SourceFile> sources) {
        Map<String, SourceFile> byClass = new HashMap<>();
        sources.sort(Comparator.comparingInt(SourceFile::depth));
        for (SourceFile source : List.copyOf(sources)) {
            String shared = source.declared().stream()
                    .filter(byClass::containsKey)
                    .findFirst()
                    .orElse("");
            SourceFile earlier = byClass.get(shared);
            if (earlier == null) {
                source.declared().forEach(name -> byClass.put(name, source));
                continue;
            }
            sources.remove(source);
            if (earlier.depth() == source.depth()) {
                Set<String> error = Set.of("The class " + shared + " is in both " + earlier.getName() + " and "
                        + source.getName() + ". Remove or rename one of them.");
                rejected.put(earlier, error);
                rejected.put(source, error);
                sources.remove(earlier);
            }
        }
    }

    private JavacTask task(
            List<String> version,
            JavaFileManager files,
            DiagnosticCollector<JavaFileObject> diagnostics,
            List<SourceFile> sources) {
        List<String> options = Stream.concat(version.stream(), OPTIONS.stream()).toList();
        return (JavacTask) javac.getTask(crashReport, files, diagnostics, options, null, sources);
    }

    private void reject(List<Diagnostic<? extends JavaFileObject>> diagnostics, List<SourceFile> tried) {
        Map<SourceFile, Set<String>> errors = new LinkedHashMap<>();
        String general = "";
        for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics) {
            if (diagnostic.getKind() != Diagnostic.Kind.ERROR) {
                continue;
            }
            if (diagnostic.getSource() instanceof SourceFile source) {
                errors.computeIfAbsent(source, key -> new LinkedHashSet<>()).add(describe(source, diagnostic));
            } else {
                general = diagnostic.getMessage(Locale.ROOT);
            }
        }
        if (errors.isEmpty() && general.isEmpty()) {
            throw new CrashException(crashReport.toString());
        }
        if (errors.isEmpty()) {
            for (SourceFile source : tried) {
                errors.put(source, Set.of(general));
            }
        }
        errors.replaceAll((source, own) -> {
            Set<String> inherited = new LinkedHashSet<>();
            rejected.forEach((earlier, causes) -> inherited.addAll(source.mentions(earlier) ? causes : Set.of()));
            return inherited.isEmpty() ? own : inherited;
        });
        rejected.putAll(errors);
    }

    private static String describe(SourceFile source, Diagnostic<? extends JavaFileObject> error) {
        String line = source.line(error.getLineNumber()).strip();
        String message = error.getMessage(Locale.ROOT);
        boolean perhapsNewer = error.getCode().contains(".feature.")
                || (error.getCode().contains("cant.resolve") && message.matches("(?s).*location:.* java\\..*"));
        return source.fileName() + ", line " + error.getLineNumber() + ": " + message + "\n    "
                + line.substring(0, Math.min(line.length(), MOST_LINE_CHARS))
                + (perhapsNewer
                        ? "\nThis is compiled as Java 17. If it works for you, compile with --release 17 to see what is newer."
                        : "");
    }

    /** A missing class is an error at each use, and is told once. */
    private static String summary(Set<String> errors) {
        Set<String> missing = new LinkedHashSet<>();
        List<String> distinct = new ArrayList<>();
        for (String error : errors) {
            Matcher symbol = MISSING_CLASS.matcher(error);
            if (!symbol.find() || missing.add(symbol.group(1))) {
                distinct.add(error);
            }
        }
        int more = distinct.size() - MOST_ERRORS_SHOWN;
        return distinct.stream().limit(MOST_ERRORS_SHOWN).collect(Collectors.joining("\n"))
                + (more > 0 ? "\n... and " + more + " more." : "")
                + (missing.isEmpty()
                        ? ""
                        : "\nIf " + missing.iterator().next()
                                + " is a class of yours, send its file together with the others. Otherwise check its spelling, and its import.");
    }
}
