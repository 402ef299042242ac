package frontier.runner;

import frontier.api.Solver;
import frontier.runner.meter.Loader;
import frontier.runner.meter.Meter;
import frontier.wire.Program;
import java.util.function.IntConsumer;

/** Loads a submission from memory. Beyond its own classes it sees only the JDK, the student API and the guard. */
final class SubmissionLoader extends Loader {
    static final String NAME = "submission";

    private static final String API = Solver.class.getPackageName() + ".";
    private static final String GUARD = Meter.class.getPackageName() + ".";

    private final IntConsumer onLoad;

    SubmissionLoader(Program program, IntConsumer onLoad) {
        super(NAME, program);
        this.onLoad = onLoad;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = program.classes().get(name);
        if (bytes == null) {
            return name.startsWith(API) || name.startsWith(GUARD)
                    ? Class.forName(name, false, Solver.class.getClassLoader())
                    : super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        onLoad.accept(bytes.length);
        return defineClass(name, bytes, 0, bytes.length);
    }
}
