package frontier.runner.meter;

import frontier.wire.Program;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Logger;

/**
 * A submission's class loader, as the meter knows it. It holds what the JDK would keep for a whole JVM, so that this
 * lasts exactly as long as the submission's static fields.
 */
public abstract class Loader extends ClassLoader {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final int LOOK_UP_STEPS = 100;

    protected final Program program;
    final Properties properties = new Properties();
    final Map<String, Logger> loggers = new HashMap<>();

    protected Loader(String name, Program program) {
        super(name, getPlatformClassLoader());
        this.program = program;
        properties.setProperty("line.separator", "\n");
        properties.setProperty("file.separator", "/");
        properties.setProperty("path.separator", ":");
    }

    /** The loader of the submission's code that is calling. */
    static Loader current() {
        Meter.charge(LOOK_UP_STEPS);
        return STACK.walk(
                frames -> frames.map(frame -> frame.getDeclaringClass().getClassLoader())
                        .filter(Loader.class::isInstance)
                        .map(Loader.class::cast)
                        .findFirst()
                        .orElseThrow());
    }
}
