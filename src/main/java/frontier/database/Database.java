package frontier.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.TableField;
import org.jooq.conf.Settings;
import org.jooq.impl.DSL;

/** The H2 database in a data folder, migrated to the current schema. */
public final class Database implements AutoCloseable {
    // Without WRITE_DELAY=0 a killed server loses recent commits. Without "retry:", interrupting one writer closes the
    // database for everyone.
    private static final String URL = "jdbc:h2:retry:%s;DATABASE_TO_LOWER=TRUE;DEFAULT_NULL_ORDERING=HIGH"
            + ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;LOCK_TIMEOUT=30000";

    private final HikariDataSource connections;
    private final DSLContext sql;

    public Database(DataFolder folder) throws IOException {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(URL.formatted(folder.privateFolder("database").resolve("frontier")));
        connections = new HikariDataSource(config);
        Flyway.configure()
                .dataSource(connections)
                .locations("classpath:migrations")
                .load()
                .migrate();
        sql = DSL.using(connections, SQLDialect.H2, new Settings().withRenderSchema(false));
    }

    /** For reads, and for writes that may be lost with the machine's power. */
    public DSLContext sql() {
        return sql;
    }

    public DataSource connections() {
        return connections;
    }

    /** Runs one transaction, and returns only once it is on the disk. */
    public <T> T durably(Function<DSLContext, T> work) {
        T result = sql.transactionResult(transaction -> work.apply(transaction.dsl()));
        sql.execute("checkpoint sync");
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
