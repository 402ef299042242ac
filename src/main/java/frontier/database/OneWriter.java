package frontier.database;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Lets one connection to H2 write at a time; readers never wait. H2 saves its tables and its undo log one after another,
 * so a save that overlaps another transaction's writing can hold half of that, which a crash then makes permanent.
 */
final class OneWriter {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    /** An insert that returns its row is a select from a "final table". */
    private static final Pattern READS = Pattern.compile("(?is)\\s*select\\b(?!.*\\b(?:for update|final table)\\b).*");

    private final ReentrantLock turn = new ReentrantLock(true);

    /** A connection that takes the turn at its first write, and keeps it until it is closed. */
    Connection wrap(Connection connection) {
        return (Connection) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Connection.class}, new InvocationHandler() {
                    private boolean writes;

                    @Override
                    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
                        String name = method.getName();
                        if (!writes
                                && (name.equals("createStatement")
                                        || (name.startsWith("prepare")
                                                && !READS.matcher((String) arguments[0])
                                                        .matches()))) {
                            take();
                            writes = true;
                        }
                        try {
                            return method.invoke(connection, arguments);
                        } catch (InvocationTargetException e) {
                            throw requireNonNull(e.getCause());
                        } finally {
                            if (writes && name.equals("close")) {
                                writes = false;
                                give();
                            }
                        }
                    }
                });
    }

    void take() throws SQLException {
        try {
            if (!turn.tryLock(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS)) {
                throw new SQLTransientConnectionException(
                        "Another transaction has been writing for " + LONGEST_WAIT.toSeconds() + " s");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLTransientConnectionException("Interrupted while waiting to write", e);
        }
    }

    void give() {
        turn.unlock();
    }
}
