package frontier.platform.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jooq.tools.jdbc.DefaultConnection;

/**
 * The connections that write to H2, which one thread at a time may have. H2 saves its tables and its undo log one after
 * another, so a save that overlaps another transaction's writing can hold half of that, which a crash then makes permanent.
 *
 * <p>A thread takes the turn first and a connection second. Only that thread uses this pool, so it never waits for one.
 */
final class OneWriter extends HikariDataSource {
    /** The thread that has the turn may open a connection while it has others. */
    static final int CONNECTIONS = 4;

    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    private final ReentrantLock turn = new ReentrantLock(true);

    OneWriter(HikariConfig config) {
        super(config);
    }

    /** Waits for the turn, which is kept until the connection is closed. */
    @Override
    public Connection getConnection() throws SQLException {
        take();
        try {
            return new DefaultConnection(super.getConnection()) {
                private boolean closed;

                @Override
                public void close() throws SQLException {
                    if (!closed) {
                        closed = true;
                        try {
                            super.close();
                        } finally {
                            give();
                        }
                    }
                }
            };
        } catch (SQLException | RuntimeException | Error e) {
            give();
            throw e;
        }
    }

    boolean hasTurn() {
        return turn.isHeldByCurrentThread();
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
