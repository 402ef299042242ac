package frontier.platform.backup;

import static frontier.platform.database.schema.Tables.SUBMISSION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.platform.database.DataFolder;
import frontier.platform.database.StoredFiles;
import frontier.platform.settings.Settings;
import frontier.teaching.assignment.Assignment;
import frontier.testing.Cli;
import frontier.testing.Contest;
import frontier.testing.OnSite;
import frontier.testing.Postgres;
import frontier.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Backups of one server on H2, made through the command line while it runs. */
class BackupIT extends OnSite {
    @TempDir
    Path scratch;

    @BeforeAll
    void fill() {
        SampleCourse.fill(site);
        site.services.folder.writeSecret(
                DataFolder.CONTROL, "http://127.0.0.1:" + site.server.port() + "\n" + site.server.operatorSecret());
    }

    private Path backup() {
        Path file = scratch.resolve("backup.zip");
        Cli.run("backup", file, "--data", site.services.settings.folder).succeeded();
        return file;
    }

    private Path folderFor(String engine, String name) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve(name));
        if (engine.equals("PostgreSQL")) {
            Files.writeString(
                    folder.resolve(Settings.FILE),
                    "database-url = " + Postgres.newDatabase().get("FRONTIER_DATABASE_URL"));
        }
        return folder;
    }

    /** Makes a backup that stops partway, as soon as it has something to write, until an action is done. */
    private Path backupAround(Runnable action) throws IOException {
        // Too much to buffer, so the backup must write before it has read the tables that follow the files.
        byte[] noise = new byte[256 << 10];
        new Random(1).nextBytes(noise);
        StoredFiles.put(site.sql, noise);
        AtomicBoolean begun = new AtomicBoolean();
        Path file = scratch.resolve("backup.zip");
        BackupFile.save(
                file,
                out -> new BackupWriter(site.services.database, site.clock).write(new ProxyOutputStream(out) {
                    @Override
                    protected void beforeWrite(int bytes) {
                        if (!begun.getAndSet(true)) {
                            action.run();
                        }
                    }
                }));
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"H2", "PostgreSQL"})
    void oneMadeDuringUploadsRestoresWholeAndGoesOnGrading(String engine) throws IOException {
        Path target = folderFor(engine, "restored");
        Assignment busy = site.assign(Contest.set());
        List<Long> before = new ArrayList<>(List.of(site.upload("ann", busy, Contest.right())));
        List<Long> during = new ArrayList<>();
        Path file = backupAround(() -> during.add(site.graded("bob", busy, Contest.right())));
        assertThat(during).hasSize(1);
        Cli.run("restore", file, "--data", target).succeeded();
        assertThat(Cli.run("restore", file, "--data", target).failed()).contains("in use already");
        // And once more, so that each engine is also read from.
        Path again = scratch.resolve("again.zip");
        Cli.run("backup", again, "--data", target).succeeded();
        assertThat(Files.getPosixFilePermissions(again)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        Path copy = folderFor("H2", "copy");
        Cli.run("restore", again, "--data", copy).succeeded();
        try (Site restored = new Site(target, Map.of());
                Site twice = new Site(copy, Map.of())) {
            assertThat(SampleCourse.contents(restored))
                    .hasSizeGreaterThan(12)
                    .isEqualTo(SampleCourse.contents(site))
                    .isEqualTo(SampleCourse.contents(twice));
            assertThat(restored.visitor().signIn("ann", Site.PASSWORD).statusCode())
                    .isEqualTo(303);
            assertThat(restored.sql.fetchCount(
                            SUBMISSION, SUBMISSION.PART.eq(""), SUBMISSION.GRADING_IN_FORCE.isNull()))
                    .isZero();
            assertThat(restored.sql.fetchCount(SUBMISSION, SUBMISSION.ID.in(during)))
                    .as("what came after the backup began")
                    .isZero();
            before.add(restored.grading().upload("cyd", busy, Contest.right()));
            assertThat(before)
                    .allSatisfy(id -> assertThat(
                                    restored.api("ta").report(id).get("score").asDouble())
                            .isEqualTo(2));
        }
    }

    @Test
    void aDamagedOrNewerBackupRestoresNothing() throws IOException {
        byte[] whole = Files.readAllBytes(backup());
        byte[] flipped = whole.clone();
        flipped[200] ^= 1;
        SortedMap<String, byte[]> entries = new Unpacker(any -> true).zip("backup", whole);
        SortedMap<String, byte[]> newer = new TreeMap<>(entries);
        newer.put(
                "manifest.json",
                new String(entries.get("manifest.json"), UTF_8)
                        .replaceFirst("\"schema\" : ", "$099")
                        .getBytes(UTF_8));
        SortedMap<String, byte[]> emptied = new TreeMap<>(entries);
        emptied.put("tables/mark.jsonl", new byte[0]);
        Path target = scratch.resolve("target");

        for (var bad : List.of(
                Map.entry(Arrays.copyOf(whole, whole.length / 2), "not a whole backup"),
                Map.entry(flipped, "not a whole backup"),
                Map.entry(Contest.right(), "not a backup of Frontier"),
                Map.entry(Zips.pack(newer), "from a newer release"),
                Map.entry(Zips.pack(emptied), "has 0 of its 1 rows"))) {
            assertThat(Cli.run("restore", Files.write(scratch.resolve("bad.zip"), bad.getKey()), "--data", target)
                            .failed())
                    .contains(bad.getValue());
        }
        Cli.run("restore", scratch.resolve("backup.zip"), "--data", target).succeeded();
    }

    @Test
    void theCommandsOverwriteNothingAndMakeNoFolder() {
        assertThat(Cli.run("backup", backup(), "--data", site.services.settings.folder)
                        .failed())
                .contains("exists already");
        assertThat(Cli.run("backup", scratch.resolve("b.zip"), "--data", scratch.resolve("typo"))
                        .failed())
                .contains("has no data");
        assertThat(Cli.run("worker", "--data", scratch.resolve("typo")).failed())
                .contains("needs the server's PostgreSQL");
        assertThat(scratch.toFile().list()).containsExactly("backup.zip");
    }

    @Test
    void aLostPasswordIsResetBesideTheServer() {
        Path data = site.services.settings.folder;
        String link =
                Cli.run("reset-password", "Admin", "--data", data).succeeded().strip();

        assertThat(site.visitor()
                        .get("/password/" + StringUtils.substringAfterLast(link, "/"))
                        .body())
                .contains("value=\"admin\"");
        assertThat(Cli.run("reset-password", "nobody", "--data", data).failed()).contains("No account has the login");
    }

    @Test
    void oneIsMadeEachNightAndOnlyTheNewestAreKept() throws IOException {
        Path folder = Files.createDirectories(site.services.settings.backupFolder);
        Files.writeString(folder.resolve("frontier-mine.zip"), "");
        Instant start = Instant.now();
        site.services.backups.makeIfDue();
        for (int halfDay = 1; halfDay <= 20; halfDay++) {
            site.clock.set(start.plus(Duration.ofHours(12L * halfDay)));
            site.services.backups.makeIfDue();
        }

        List<String> kept = Stream.of(folder.toFile().list()).sorted().toList();
        assertThat(kept).hasSize(8).endsWith("frontier-mine.zip");
        assertThat(kept.stream().map(name -> StringUtils.substringBefore(name, "T")))
                .doesNotHaveDuplicates();
        assertThat(site.services.backups.state().last().orElseThrow()).isAfter(start.plus(Duration.ofDays(9)));
        assertThat(BackupFile.check(folder.resolve(kept.get(6))).rows("mark")).isEqualTo(1);
    }
}
