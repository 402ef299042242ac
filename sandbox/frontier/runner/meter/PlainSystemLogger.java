package frontier.runner.meter;

import java.util.ResourceBundle;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A {@code System.Logger} that writes to the {@link PlainLogger} of its name. */
public final class PlainSystemLogger implements System.Logger {
    private final Logger logger;

    private PlainSystemLogger(String name) {
        logger = PlainLogger.named(name);
    }

    @Replaces(System.class)
    public static System.Logger getLogger(String name) {
        return new PlainSystemLogger(name);
    }

    @Override
    public String getName() {
        return logger.getName();
    }

    @Override
    public boolean isLoggable(Level level) {
        return logger.isLoggable(translate(level));
    }

    @Override
    public void log(Level level, @Nullable ResourceBundle bundle, String message, Throwable thrown) {
        logger.logp(translate(level), getName(), null, message, thrown);
    }

    @Override
    public void log(Level level, @Nullable ResourceBundle bundle, String format, Object... parameters) {
        logger.logp(translate(level), getName(), null, format, parameters);
    }

    private static java.util.logging.Level translate(Level level) {
        return switch (level) {
            case ALL -> java.util.logging.Level.ALL;
            case TRACE -> java.util.logging.Level.FINER;
            case DEBUG -> java.util.logging.Level.FINE;
            case INFO -> java.util.logging.Level.INFO;
            case WARNING -> java.util.logging.Level.WARNING;
            case ERROR -> java.util.logging.Level.SEVERE;
            case OFF -> java.util.logging.Level.OFF;
        };
    }
}
