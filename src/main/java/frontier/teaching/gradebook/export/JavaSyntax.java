package frontier.teaching.gradebook.export;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Asks javac's parser about source files. It looks up no name and loads no class, so nothing of a student's runs. */
final class JavaSyntax implements AutoCloseable {
    private final StandardJavaFileManager files =
            ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, null);

    JavaSyntax() throws IOException {
        // Each task would otherwise search the server's own class path for plugins.
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
    }

    private static JavaFileObject file(String source) {
        return new SimpleJavaFileObject(URI.create("string:///Source.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }
        };
    }

    /** Whether every one does. There must be at least one. */
    boolean parses(List<String> sources) throws IOException {
        AtomicBoolean wrong = new AtomicBoolean();
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(
                        Writer.nullWriter(),
                        files,
                        problem -> wrong.compareAndSet(false, problem.getKind() == Diagnostic.Kind.ERROR),
                        List.of("-proc:none"),
                        null,
                        sources.stream().map(JavaSyntax::file).toList());
        try {
            task.parse();
        } catch (IllegalStateException nestedTooDeeply) {
            // javac wraps its own overflow of the stack.
            return false;
        }
        return !wrong.get();
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
