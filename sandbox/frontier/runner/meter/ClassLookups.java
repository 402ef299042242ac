package frontier.runner.meter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frontier.wire.Outcome;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Answers code that looks for a class or member which it can do without. The only reflection that does anything is
 * calling a constructor of the submission's own, and that is guarded like any of its code.
 */
public final class ClassLookups {
    /** The file that is added to a program, with a regular expression for the names of the allowed classes. */
    public static final String ALLOWED_CLASSES = "frontier:allowed-classes";

    /** As for any exception, since most probes end in one. */
    private static final int STEPS = 2000;

    private static @Nullable Pattern allowed;

    private ClassLookups() {}

    @Replaces(Class.class)
    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, null);
    }

    @Replaces(Class.class)
    public static Class<?> forName(String name, boolean initialise, @Nullable ClassLoader any)
            throws ClassNotFoundException {
        Meter.charge(STEPS);
        Loader loader = Loader.current();
        if (loader.program.classes().containsKey(name)) {
            return Class.forName(name, initialise, loader);
        }
        if (allowed == null) {
            allowed = Pattern.compile(
                    new String(requireNonNull(loader.program.resources().get(ALLOWED_CLASSES)), UTF_8));
        }
        if (!allowed.matcher(name.replace('.', '/')).matches()) {
            throw new ClassNotFoundException(name);
        }
        return Class.forName(name, false, loader);
    }

    @Replaces(ClassLoader.class)
    public static Class<?> loadClass(ClassLoader any, String name) throws ClassNotFoundException {
        return forName(name, false, any);
    }

    @Replaces(Class.class)
    public static Object newInstance(Class<?> type) throws ReflectiveOperationException {
        return newInstance(type.getDeclaredConstructor(), new Object[0]);
    }

    @Replaces(Constructor.class)
    public static Object newInstance(Constructor<?> constructor, Object[] arguments)
            throws ReflectiveOperationException {
        if (!(constructor.getDeclaringClass().getClassLoader() instanceof Loader)) {
            throw Meter.stop(
                    Outcome.Cause.FORBIDDEN,
                    "Reflection can make objects of a solver's own classes only. Write new "
                            + constructor.getDeclaringClass().getName() + "(...) instead. It was reached");
        }
        constructor.setAccessible(true);
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            Meter.caught(requireNonNull(e.getCause()));
            throw e;
        }
    }

    /** The submission's constructors are all open to it, and no other can be called. */
    @Replaces(Constructor.class)
    public static void setAccessible(Constructor<?> constructor, boolean accessible) {}

    /** Stands before a use of a class that is not in the upload, in a class that catches the error. */
    @SuppressWarnings("DoNotCallSuggester")
    public static void absent(String internalName) {
        Meter.charge(STEPS);
        throw new NoClassDefFoundError(internalName);
    }

    /**
     * Stands before a forbidden call that libraries try while they set themselves up. Inside a static initialiser it
     * throws as it would under a security manager, and elsewhere it ends the run.
     */
    public static void tried(String explanation) {
        Meter.charge(STEPS);
        if (Arrays.stream(new Throwable().getStackTrace())
                .noneMatch(frame -> frame.getMethodName().equals("<clinit>"))) {
            Meter.forbidden(explanation);
        }
        throw new SecurityException(explanation);
    }
}
