package frontier.cli;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.teaching.account.Secrets;
import frontier.testing.Cli;
import frontier.testing.Launch;
import frontier.testing.Postgres;
import frontier.testing.Sets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an operator's machine may have wrong with it. */
class SnagsIT {
    private static final Path BACKUP = Path.of("src/test/resources/schemas/6/backup.zip");

    @TempDir
    Path folder;

    @Test
    void underAHardProcessorLimitTheLockHoldsAndDoctorWarns() throws Exception {
        assertThat(new Launch(folder, Map.of())
                        .frontierUnder("-t 600", "doctor")
                        .succeeded())
                .containsPattern("ok +Lock")
                .containsPattern("warn +Limits .* 600 s of processor time")
                .contains("LimitCPU=infinity");
    }

    @Test
    void aPostgresUserWithRightsOnTheDatabaseAloneIsGivenTheCure() throws Exception {
        String address = Postgres.newDatabase().getOrDefault("FRONTIER_DATABASE_URL", "");
        String user = "u" + Secrets.password();
        Files.writeString(
                folder.resolve("settings.conf"),
                "database-url = %s\ndatabase-user = %s\ndatabase-password = %2$s\n"
                        .formatted(StringUtils.substringBefore(address, "?"), user));
        try (Connection connection = DriverManager.getConnection(address);
                Statement postgres = connection.createStatement()) {
            postgres.execute("create user %s password '%1$s'".formatted(user));
            postgres.execute("grant all on database " + connection.getCatalog() + " to " + user);
            String refusal = Cli.run("restore", BACKUP, "--data", folder).failed();
            assertThat(refusal).hasLineCount(1).contains("may not create tables", connection.getCatalog());

            postgres.execute(StringUtils.substringAfter(refusal, "run: "));
            Cli.run("restore", BACKUP, "--data", folder).succeeded();

            postgres.execute("alter table flyway_schema_history owner to current_user");
            assertThat(Cli.run("reset-password", "admin", "--data", folder).failed())
                    .hasLineCount(1)
                    .contains("permission denied", "the owner");
        }
    }

    @Test
    void nothingIsKeptInTheFolderThatAJvmFallsBackTo() throws Exception {
        Path fallback = Files.createDirectory(folder.resolve("hsperfdata_frontier"));
        Launch launch = new Launch(fallback, Map.of());
        Path data = folder.resolve("data");
        Cli.run("restore", BACKUP, "--data", data).succeeded();

        assertThat(launch.frontier("backup", "backup.zip", "--data", data).failed())
                .contains("Give a full path");
        assertThat(launch.frontier("restore", BACKUP.toAbsolutePath()).failed()).contains("Give a full path");
        assertThat(fallback).isEmptyDirectory();
        launch.frontier("backup", folder.resolve("backup.zip"), "--data", data).succeeded();
    }

    @Test
    void aFullDiskIsOneLine() throws Exception {
        // Every write to this device fails as on a full disk.
        Files.writeString(folder.resolve("set.yaml"), Sets.twoTasks(""));
        assertThat(Cli.run("kit", folder, "--output", "/dev/full").failed())
                .isEqualTo("The disk is full. Free some room on it, and run this again.\n");
    }
}
