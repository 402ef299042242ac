package frontier.runner.loading;

import frontier.api.Solver;
import frontier.runner.meter.ClassLookups;
import frontier.runner.meter.Loader;
import frontier.runner.meter.Meter;
import frontier.wire.Program;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;

/** Loads a submission from memory. Beyond its own classes it sees only the JDK, the student API and the guard. */
public final class SubmissionLoader extends Loader {
    static final String NAME = "submission";

    private static final String API = Solver.class.getPackageName() + ".";
    private static final String GUARD = Meter.class.getPackageName() + ".";

    private final IntConsumer onLoad;

    /** {@code onLoad} hears the size of each of the student's own classes. */
    public SubmissionLoader(Program program, IntConsumer onLoad) {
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
        if (!program.domain().contains(name)) {
            onLoad.accept(bytes.length);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** A loader of the set's own domain alone. It shares no class, and so no static field, with the student's code. */
    public static SubmissionLoader ofDomain(Program program) {
        Map<String, byte[]> classes = new HashMap<>(program.classes());
        classes.keySet().retainAll(program.domain());
        Map<String, byte[]> resources = new HashMap<>(program.resources());
        resources.keySet().retainAll(Set.of(ClassLookups.ALLOWED_CLASSES));
        return new SubmissionLoader(new Program(classes, resources, program.domain()), bytes -> {});
    }
}
