package frontier.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import frontier.files.BadFileException;
import frontier.settings.Settings;
import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.TableField;
import org.jooq.exception.DataAccessException;
import org.jooq.impl.DSL;

/** The H2 database in a data folder, or the PostgreSQL one that its settings name. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS_BESIDE_WORKERS = 12;

    private static final Duration CONNECTION_WAIT = Duration.ofSeconds(10);

    private final HikariDataSource connections;
    private final DSLContext sql;

    /** Connects, and leaves the schema as it is: see {@link Migrations}. */
    public Database(DataFolder folder, Settings settings) throws IOException {
        boolean h2 = settings.databaseUrl.isEmpty();
        HikariConfig config = new HikariConfig();
        config.setMaximumPoolSize(CONNECTIONS_BESIDE_WORKERS + settings.workers);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(CONNECTION_WAIT.toMillis());
        if (h2) {
            config.setJdbcUrl(
                    H2Connections.url(folder.privateFolder(DataFolder.DATABASE).resolve("frontier")));
        } else {
            config.setJdbcUrl(settings.databaseUrl);
            config.setUsername(StringUtils.defaultIfEmpty(settings.databaseUser, null));
            config.setPassword(settings.databasePassword);
        }
        try {
            connections = h2 ? new H2Connections(config) : new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException | SQLException e) {
            throw new BadFileException(
                    h2 ? settings.folder.toString() : "database-url",
                    "the database could not be opened. "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage());
        }
        sql = DSL.using(
                connections,
                h2 ? SQLDialect.H2 : SQLDialect.POSTGRES,
                new org.jooq.conf.Settings().withRenderSchema(false));
    }

    /** For reads, and for writes that may be lost with the machine's power. */
    public DSLContext sql() {
        return sql;
    }

    public DataSource connections() {
        return connections;
    }

    public boolean isPostgres() {
        return sql.family() == SQLDialect.POSTGRES;
    }

    /** Runs one transaction, and returns only once it is on the disk. */
    public <T> T durably(Function<DSLContext, T> work) {
        if (!(connections instanceof H2Connections h2)) {
            return sql.transactionResult(transaction -> {
                // The usual setting, but a server that was tuned for speed may not have it.
                transaction
                        .dsl()
                        .fetch(
                                "select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'");
                return work.apply(transaction.dsl());
            });
        }
        try {
            // Taken before a connection is, so that writers who wait do not use up the pool.
            h2.writer.take();
        } catch (SQLException e) {
            throw new DataAccessException("The database is busy", e);
        }
        try {
            T result = sql.transactionResult(transaction -> work.apply(transaction.dsl()));
            sql.execute("checkpoint sync");
            return result;
        } finally {
            h2.writer.give();
        }
    }

    /** Call it every second or so. */
    public void maintain() {
        try {
            if (connections instanceof H2Connections h2) {
                h2.maintain();
            }
        } catch (SQLException e) {
            throw new DataAccessException("The database is closed", e);
        }
    }

    /** Whether a failure means that the database could not be reached, so that trying again may work. */
    public static boolean isOutage(Throwable failure) {
        return ExceptionUtils.stream(failure)
                .anyMatch(cause -> cause instanceof SQLException sql
                        && (cause instanceof SQLTransientConnectionException
                                || String.valueOf(sql.getSQLState()).matches("08...|57P0.|90098|90121")));
    }

    /** As {@link #durably}, for work with no result. */
    public void durablyRun(Consumer<DSLContext> work) {
        durably(transaction -> {
            work.accept(transaction);
            return true;
        });
    }

    /** Makes other transactions that lock the same row wait for this one. Rows that refer to it can still be added. */
    public static void lock(DSLContext transaction, TableField<?, Long> id, long value) {
        var row = transaction.selectOne().from(id.getTable()).where(id.eq(value));
        transaction.fetch(transaction.family() == SQLDialect.POSTGRES ? row.forNoKeyUpdate() : row.forUpdate());
    }

    @Override
    public void close() {
        connections.close();
    }
}
