package frontier.database;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import frontier.files.BadFileException;
import frontier.settings.Settings;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.apache.commons.lang3.StringUtils;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.TableField;
import org.jooq.impl.DSL;

/** The H2 database in a data folder, or the PostgreSQL one that its settings name. */
public final class Database implements AutoCloseable {
    // Without WRITE_DELAY=0 a killed server loses recent commits. Without "retry:", interrupting one writer closes the
    // database for everyone.
    private static final String H2_URL = "jdbc:h2:retry:%s;DATABASE_TO_LOWER=TRUE;DEFAULT_NULL_ORDERING=HIGH"
            + ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;LOCK_TIMEOUT=30000";

    private static final int CONNECTIONS_BESIDE_WORKERS = 12;

    private final HikariDataSource connections;
    private final DSLContext sql;

    /** Connects, and leaves the schema as it is: see {@link Migrations}. */
    public Database(DataFolder folder, Settings settings) throws IOException {
        boolean h2 = settings.databaseUrl.isEmpty();
        HikariConfig config = new HikariConfig();
        config.setMaximumPoolSize(CONNECTIONS_BESIDE_WORKERS + settings.workers);
        config.setMinimumIdle(2);
        if (h2) {
            config.setJdbcUrl(
                    H2_URL.formatted(folder.privateFolder(DataFolder.DATABASE).resolve("frontier")));
        } else {
            config.setJdbcUrl(settings.databaseUrl);
            config.setUsername(StringUtils.defaultIfEmpty(settings.databaseUser, null));
            config.setPassword(settings.databasePassword);
        }
        try {
            connections = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw new BadFileException(
                    h2 ? settings.folder.toString() : "database-url",
                    "the database could not be opened. "
                            + requireNonNull(e.getCause()).getMessage());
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
        T result = sql.transactionResult(transaction -> {
            if (isPostgres()) {
                // The usual setting, but a server that was tuned for speed may not have it.
                transaction
                        .dsl()
                        .fetch(
                                "select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'");
            }
            return work.apply(transaction.dsl());
        });
        if (!isPostgres()) {
            sql.execute("checkpoint sync");
        }
        return result;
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
