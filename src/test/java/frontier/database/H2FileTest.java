package frontier.database;

import static frontier.database.schema.Tables.STORED_FILE;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Random;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What keeps H2's file near the size of its contents. */
class H2FileTest {
    private static final int FILE_BYTES = 20_000;

    private final Random random = new Random(1);

    @TempDir
    Path data;

    private DataFolder folder;
    private Database database;

    @BeforeEach
    void open() throws IOException {
        folder = new DataFolder(data);
        database = new Database(folder, new Settings(data, Map.of()));
        new Migrations(database).upgrade();
    }

    @AfterEach
    void close() throws IOException {
        database.close();
        folder.close();
    }

    private String storeFile() {
        byte[] content = new byte[FILE_BYTES];
        random.nextBytes(content);
        return database.durably(transaction -> StoredFiles.put(transaction, content));
    }

    private MVStore store() throws SQLException {
        try (Connection connection = database.connections().getConnection()) {
            return ((SessionLocal) connection.unwrap(JdbcConnection.class).getSession())
                    .getDatabase()
                    .getStore()
                    .getMvStore();
        }
    }

    @Test
    void writingAndReadingAFileLeavesNoCopyOfIt() throws SQLException {
        assertThat(StoredFiles.get(database.sql(), storeFile())).hasSize(FILE_BYTES);
        assertThat(store().getMapNames()).contains("lobData");
        assertThat(store().openMap("lobData").size()).isZero();
    }

    @Test
    void tidyingComesToRestWhileABackupReads() throws IOException, SQLException {
        store().setRetentionTime(-1);
        try (Connection snapshot = database.connections().getConnection()) {
            snapshot.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
            snapshot.setAutoCommit(false);
            DSL.using(snapshot).fetchCount(DSL.table(DSL.name(STORED_FILE.getName())));
            int files = 200;
            for (int i = 0; i < files; i++) {
                storeFile();
            }
            Path file = data.resolve("database/frontier.mv.db");
            long before = Files.size(file);
            for (int i = 0; i < 20; i++) {
                database.maintain();
            }
            assertThat(Files.size(file) - before).isLessThan(3L * files * FILE_BYTES);
        }
    }
}
