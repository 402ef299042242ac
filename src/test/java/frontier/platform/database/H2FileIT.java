package frontier.platform.database;

import static frontier.platform.database.schema.Tables.STORED_FILE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import frontier.platform.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.h2.mvstore.MVStore;
import org.jooq.exception.DataAccessException;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** H2's file holds all that was acknowledged, and little else. */
class H2FileIT {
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
    }

    private void open(Path place) throws IOException {
        data = place;
        folder = new DataFolder(data);
        database = Migrations.openUpgraded(folder, new Settings(data, Map.of()));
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
        return database.h2.store();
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
        try (Connection snapshot = database.readers().getConnection()) {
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

    @Test
    void oneSlowWriteHoldsUpNoReaderAndFailsNoWriter() throws InterruptedException {
        CountDownLatch writing = new CountDownLatch(1);
        Semaphore mayEnd = new Semaphore(0);
        CompletableFuture<Void> slow = CompletableFuture.runAsync(
                () -> database.durablyRun(transaction -> {
                    StoredFiles.put(transaction, new byte[1]);
                    writing.countDown();
                    mayEnd.acquireUninterruptibly();
                    // Outside the transaction, as a cache that misses would read.
                    database.sql().fetchCount(STORED_FILE);
                }),
                work -> new Thread(work).start());
        writing.await();
        List<Thread> plain = IntStream.range(0, 40)
                .mapToObj(i -> new Thread(() -> StoredFiles.put(database.sql(), new byte[2 + i])))
                .toList();
        plain.forEach(Thread::start);
        await().until(() -> plain.stream().allMatch(thread -> thread.getState() == Thread.State.TIMED_WAITING));
        assertThat(database.sql().fetchCount(STORED_FILE)).isZero();
        assertThat(database.sql().fetchExists(STORED_FILE, STORED_FILE.SHA256.eq(DSL.inline("for update"))))
                .isFalse();
        mayEnd.release();
        slow.join();
        for (Thread thread : plain) {
            thread.join();
        }
        assertThat(database.sql().fetchCount(STORED_FILE)).isEqualTo(41);
    }

    @Test
    void workOnManyItemsLetsOtherWritersIn() {
        CompletableFuture<String> other = new CompletableFuture<>();
        List<Boolean> otherWasDone = new ArrayList<>();
        database.durablyInTurns(Collections.nCopies(300, 0), (transaction, item) -> {
            if (otherWasDone.isEmpty()) {
                new Thread(() -> other.complete(storeFile(10))).start();
            }
            otherWasDone.add(other.isDone());
            LockSupport.parkNanos(Duration.ofMillis(other.isDone() ? 0 : 20).toNanos());
        });
        assertThat(otherWasDone).hasSize(300).startsWith(false).endsWith(true);
    }

    @Test
    void readersAndTheWriterResumeOnceAFailedStoreIsOpenedAgain() {
        storeFile(10);
        store().closeImmediately();
        assertThatThrownBy(() -> storeFile(20)).isInstanceOf(DataAccessException.class);
        await().ignoreExceptions().until(() -> {
            database.maintain();
            return !store().isClosed();
        });
        storeFile(30);
        assertThat(database.sql().fetchValues(STORED_FILE.BYTES)).containsExactlyInAnyOrder(10, 30);
    }
}
