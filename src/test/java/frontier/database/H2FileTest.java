package frontier.database;

import static frontier.database.schema.Tables.STORED_FILE;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.h2.mvstore.MVStore;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** H2's file holds all that was acknowledged, and little else. */
class H2FileTest {
    private static final String FILE = "database/frontier.mv.db";
    private static final int FILE_BYTES = 20_000;
    private static final int KILLS = 30;

    private final Random random = new Random(1);

    @TempDir
    Path scratch;

    private Path data;
    private DataFolder folder;
    private Database database;

    @BeforeEach
    void create() throws IOException {
        open(scratch.resolve("first"));
        new Migrations(database).upgrade();
    }

    private void open(Path place) throws IOException {
        data = place;
        folder = new DataFolder(data);
        database = new Database(folder, new Settings(data, Map.of()));
        // Space is used again at once, as it is after some seconds in a server.
        store().setRetentionTime(-1);
    }

    @AfterEach
    void close() throws IOException {
        database.close();
        folder.close();
    }

    private String storeFile(int bytes) {
        byte[] content = new byte[bytes];
        random.nextBytes(content);
        return database.durably(transaction -> StoredFiles.put(transaction, content));
    }

    private MVStore store() {
        return ((H2Connections) database.connections()).store();
    }

    /** A copy of the open file is what a kill would leave. Each round goes on from the last one's copy. */
    @Test
    void aKillAfterAnyCommitLosesNothing() throws IOException {
        Map<String, Integer> acknowledged = new HashMap<>();
        for (int kill = 0; kill < KILLS; kill++) {
            for (int left = 1 + random.nextInt(12); left > 0; left--) {
                int bytes = 16 + random.nextInt(FILE_BYTES);
                acknowledged.put(storeFile(bytes), bytes);
                if (random.nextInt(8) == 0) {
                    database.maintain();
                }
            }
            Path copy = scratch.resolve("kill-" + kill);
            FileUtils.copyFile(data.resolve(FILE).toFile(), copy.resolve(FILE).toFile());
            close();
            PathUtils.deleteDirectory(data);
            open(copy);
            assertThat(database.sql().fetchCount(STORED_FILE))
                    .as("after kill %d", kill)
                    .isEqualTo(acknowledged.size());
        }
        acknowledged.forEach(
                (key, bytes) -> assertThat(StoredFiles.get(database.sql(), key)).hasSize(bytes));
    }

    @Test
    void writingAndReadingAFileLeavesNoCopyOfIt() {
        assertThat(StoredFiles.get(database.sql(), storeFile(FILE_BYTES))).hasSize(FILE_BYTES);
        assertThat(store().getMapNames()).contains("lobData");
        assertThat(store().openMap("lobData").size()).isZero();
    }

    @Test
    void tidyingComesToRestWhileABackupReads() throws IOException, SQLException {
        try (Connection snapshot = database.connections().getConnection()) {
            snapshot.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
            snapshot.setAutoCommit(false);
            DSL.using(snapshot).fetchCount(DSL.table(DSL.name(STORED_FILE.getName())));
            int files = 200;
            for (int i = 0; i < files; i++) {
                storeFile(FILE_BYTES);
            }
            Path file = data.resolve(FILE);
            long before = Files.size(file);
            for (int i = 0; i < 20; i++) {
                database.maintain();
            }
            assertThat(Files.size(file) - before).isLessThan(3L * files * FILE_BYTES);
        }
    }
}
