package frontier.runner;

import frontier.api.Solver;
import frontier.runner.wire.Program;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Loads a submission from memory. Beyond its own classes it sees the JDK and the student API, and nothing else. */
final class SubmissionLoader extends ClassLoader {
    static final String NAME = "submission";

    private final Program program;

    SubmissionLoader(Program program) {
        super(NAME, getPlatformClassLoader());
        this.program = program;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith(Solver.class.getPackageName() + ".")) {
            return Class.forName(name, false, Solver.class.getClassLoader());
        }
        byte[] bytes = program.classes().get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        byte[] bytes = program.resources().get(name);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }
}
