package frontier.runner.meter;

import java.util.List;
import java.util.Map;
import java.util.logging.ConsoleHandler;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A submission's loggers, which have the meter's time and no configuration file. The root's handler prints the level and the
 * message to {@code System.err}.
 */
public final class PlainLogger extends Logger {
    /** What a record that is published costs, as does a call of {@code print}. */
    private static final int RECORD_STEPS = 300;

    private static final List<Level> STANDARD_LEVELS = List.of(
            Level.OFF,
            Level.SEVERE,
            Level.WARNING,
            Level.INFO,
            Level.CONFIG,
            Level.FINE,
            Level.FINER,
            Level.FINEST,
            Level.ALL);

    private PlainLogger(@Nullable String name) {
        super(name, null);
    }

    @Replaces(value = Logger.class, name = "getLogger")
    public static Logger named(String name) {
        Map<String, Logger> loggers = Loader.current().loggers;
        Logger logger = loggers.get(name);
        if (logger == null) {
            Meter.chargeSize(RECORD_STEPS + name.length());
            logger = new PlainLogger(name);
            if (name.isEmpty()) {
                Handler console = new ConsoleHandler();
                console.setFormatter(new LevelAndMessage());
                logger.addHandler(console);
                logger.setLevel(Level.INFO);
            } else {
                logger.setParent(named(name.substring(0, Math.max(0, name.lastIndexOf('.')))));
            }
            loggers.put(name, logger);
        }
        return logger;
    }

    @Replaces(value = Logger.class, name = "getLogger")
    public static Logger withBundle(String name, String bundle) {
        return named(name);
    }

    @Replaces(value = Logger.class, name = "getGlobal")
    public static Logger common() {
        return named(GLOBAL_LOGGER_NAME);
    }

    @Replaces(value = Logger.class, name = "getAnonymousLogger")
    public static Logger anonymous() {
        Logger logger = new PlainLogger(null);
        logger.setParent(named(""));
        return logger;
    }

    @Replaces(value = LogManager.class, name = "getLogger")
    public static Logger managed(LogManager manager, String name) {
        return named(name);
    }

    @Replaces(LogManager.class)
    public static void reset(LogManager manager) {
        Logger root = named("");
        for (Logger logger : Loader.current().loggers.values()) {
            Meter.charge(1);
            for (Handler handler : logger.getHandlers()) {
                logger.removeHandler(handler);
            }
            logger.setLevel(logger.equals(root) ? Level.INFO : null);
        }
    }

    /** The JDK's own would also find the levels that earlier tasks made, and with them those tasks' objects. */
    @Replaces(Level.class)
    public static Level parse(String name) {
        for (Level level : STANDARD_LEVELS) {
            if (name.equals(level.getName()) || name.equals(Integer.toString(level.intValue()))) {
                return level;
            }
        }
        if (!name.matches("[-+]?\\d{1,9}")) {
            throw new IllegalArgumentException("Bad level \"" + name + "\"");
        }
        return new Level(name, Integer.parseInt(name)) {};
    }

    @Override
    public void log(LogRecord entry) {
        if (!isLoggable(entry.getLevel())) {
            return;
        }
        Meter.charge(RECORD_STEPS);
        if (entry.getClass() == LogRecord.class) {
            entry.setInstant(MeterClock.now());
            entry.setSequenceNumber(Meter.elapsed());
            entry.setLongThreadID(RepeatableWorld.THREAD_ID);
            // Asked any later, the record would take this method for its source.
            entry.setSourceClassName(entry.getSourceClassName());
        }
        super.log(entry);
    }

    private static final class LevelAndMessage extends Formatter {
        @Override
        public String format(LogRecord entry) {
            String thrown = entry.getThrown() == null ? "" : entry.getThrown() + "\n";
            return entry.getLevel() + ": " + formatMessage(entry) + "\n" + thrown;
        }
    }
}
