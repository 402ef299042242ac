package frontier.runner.meter;

import java.text.MessageFormat;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** A logger that prints its level and message to {@code System.err}, with no time, parent or configuration file. */
public final class PlainLogger extends Logger {
    private PlainLogger(String name) {
        super(name, null);
    }

    @Replaces(value = Logger.class, name = "getLogger")
    public static Logger named(String name) {
        return new PlainLogger(name);
    }

    @Replaces(value = Logger.class, name = "getLogger")
    public static Logger withBundle(String name, String bundle) {
        return named(name);
    }

    @Replaces(value = Logger.class, name = "getGlobal")
    public static Logger common() {
        return named(GLOBAL_LOGGER_NAME);
    }

    @Override
    public void log(LogRecord entry) {
        Object[] parameters = entry.getParameters();
        String message = parameters == null ? entry.getMessage() : MessageFormat.format(entry.getMessage(), parameters);
        System.err.println(entry.getLevel() + ": " + message);
    }
}
