package frontier.mutants;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles many mutants at once, in memory. */
final class Javac {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-cp", "target/classes", "-Xmaxerrs", "100000");

    private Javac() {}

    /** For each mutant that compiles after its source is edited, its classes by binary name. */
    static Map<Mutant, Map<String, byte[]>> compile(Collection<Mutant> mutants, UnaryOperator<String> edit) {
        Map<JavaFileObject, Mutant> sources = new LinkedHashMap<>();
        mutants.forEach(mutant -> sources.put(source(mutant, edit), mutant));
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        while (true) {
            DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
            try (Output output = new Output(javac.getStandardFileManager(null, null, null))) {
                if (javac.getTask(null, output, problems, OPTIONS, null, sources.keySet())
                        .call()) {
                    Map<Mutant, Map<String, byte[]>> compiled = new LinkedHashMap<>();
                    sources.forEach((source, mutant) -> compiled.put(mutant, output.bySource.get(source)));
                    return compiled;
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            List<? extends JavaFileObject> broken = problems.getDiagnostics().stream()
                    .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                    .map(Diagnostic::getSource)
                    .toList();
            if (!sources.keySet().removeAll(broken)) {
                throw new IllegalStateException(problems.getDiagnostics().toString());
            }
        }
    }

    private static JavaFileObject source(Mutant mutant, UnaryOperator<String> edit) {
        URI name = URI.create(
                "memory:/" + mutant.packageName() + "/" + mutant.base().className() + ".java");
        return new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
            @Override
            public String getCharContent(boolean ignoreErrors) {
                return "package " + mutant.packageName() + "; " + edit.apply(mutant.source());
            }
        };
    }

    private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<FileObject, Map<String, byte[]>> bySource = new HashMap<>();

        Output(JavaFileManager standard) {
            super(standard);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location place, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("memory:/" + name), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            bySource.computeIfAbsent(source, any -> new TreeMap<>())
                                    .put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
