package frontier.platform.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.net.URL;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.jooq.ConnectionProvider;
import org.jooq.DSLContext;
import org.jooq.ExecuteListener;
import org.jooq.SQLDialect;
import org.jooq.Select;
import org.jooq.impl.DSL;
import org.jooq.impl.DataSourceConnectionProvider;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** H2's two pools, for reading and for writing, with the care that a database inside this process needs. */
final class H2Connections implements AutoCloseable {
    // Without WRITE_DELAY=0 a killed server loses recent commits. Without "retry:", interrupting one writer closes the
    // database for everyone. A trace file would only add to a full disk. Old pages are kept for RETENTION_TIME in case
    // newer ones have not reached the disk, which maintain() sees to well within that.
    private static final String URL = "jdbc:h2:retry:%s;DATABASE_TO_LOWER=TRUE;DEFAULT_NULL_ORDERING=HIGH"
            + ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;LOCK_TIMEOUT=30000;TRACE_LEVEL_FILE=0;QUERY_CACHE_SIZE=64;CACHE_SIZE=49152;RETENTION_TIME=3000";

    private static final Logger LOG = LoggerFactory.getLogger(H2Connections.class);
    private static final int LEAST_FILL_PERCENT = 60;
    private static final int MOST_BYTES_MOVED = 4 << 20;
    private static final int MOST_TURNS = 16;

    final HikariDataSource readers;
    final OneWriter writer;

    /** The database as it was last opened. */
    private volatile org.h2.engine.Database engine;

    H2Connections(HikariConfig config) throws SQLException {
        HikariConfig forWriter = new HikariConfig();
        config.copyStateTo(forWriter);
        forWriter.setMaximumPoolSize(OneWriter.CONNECTIONS);
        readers = new HikariDataSource(config);
        writer = new OneWriter(forWriter);
        engine = engine();
    }

    static String url(Path file) {
        return URL.formatted(file);
    }

    /** Sends each select that is outside a transaction to the readers, which never wait for a writer, and all else to the writer. */
    DSLContext sql(org.jooq.conf.Settings settings) {
        ConnectionProvider forReads = new DataSourceConnectionProvider(readers);
        ConnectionProvider forWrites = new DataSourceConnectionProvider(writer);
        ExecuteListener router = ExecuteListener.onStart(execution -> {
            if (execution.query() instanceof Select<?> && !writer.hasTurn()) {
                execution.connectionProvider(forReads);
            }
        });
        return DSL.using(forWrites, SQLDialect.H2, settings)
                .configuration()
                .derive(router)
                .dsl();
    }

    private org.h2.engine.Database engine() throws SQLException {
        try (Connection connection = readers.getConnection()) {
            return ((SessionLocal) connection.unwrap(JdbcConnection.class).getSession()).getDatabase();
        }
    }

    MVStore store() {
        return engine.getStore().getMvStore();
    }

    /**
     * Does two things that H2 does not. After a write fails, as on a full disk, it stays closed until it is opened
     * afresh. And with WRITE_DELAY=0 it has no thread that gathers live pages, so its file would only ever grow.
     */
    void maintain() throws SQLException {
        MVStore store = store();
        if (store.isClosed()) {
            engine.shutdownImmediately();
            readers.getHikariPoolMXBean().softEvictConnections();
            writer.getHikariPoolMXBean().softEvictConnections();
            engine = engine();
            LOG.warn(
                    "The database was opened again, after a write had failed: {}",
                    ExceptionUtils.getRootCauseMessage(store.getPanicException()));
            return;
        }
        for (int turn = 0; turn < MOST_TURNS && isSparse(store) && compact(store); turn++) {
            store.sync();
        }
        store.sync();
    }

    /**
     * Whether the chunks that can be rewritten are mostly dead. H2's own test also counts the chunks that a rewrite has
     * just emptied, and so goes on moving full ones for as long as those are retained or a backup is reading them.
     */
    private static boolean isSparse(MVStore store) {
        Map<String, String> info = new HashMap<>();
        store.getFileStore().populateInfo(info::put);
        return Integer.parseInt(info.get("info.CHUNKS_FILL_RATE_RW")) < LEAST_FILL_PERCENT;
    }

    /** Says whether it moved anything. */
    private boolean compact(MVStore store) throws SQLException {
        writer.take();
        try {
            boolean moved = store.compact(LEAST_FILL_PERCENT, MOST_BYTES_MOVED);
            store.commit();
            return moved;
        } finally {
            writer.give();
        }
    }

    @Override
    public void close() {
        writer.close();
        readers.close();
    }
}
