package frontier.runner;

import frontier.api.Solver;
import frontier.runner.guard.Meter;
import frontier.runner.wire.Program;

/** Loads a submission from memory. Beyond its own classes it sees only the JDK, the student API and the guard. */
final class SubmissionLoader extends ClassLoader {
    static final String NAME = "submission";

    private static final String API = Solver.class.getPackageName() + ".";
    private static final String GUARD = Meter.class.getPackageName() + ".";

    private final Program program;

    SubmissionLoader(Program program) {
        super(NAME, getPlatformClassLoader());
        this.program = program;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith(API) || name.startsWith(GUARD)) {
            return Class.forName(name, false, Solver.class.getClassLoader());
        }
        byte[] bytes = program.classes().get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
}
