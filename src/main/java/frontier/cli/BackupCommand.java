package frontier.cli;

import frontier.common.Decimals;
import frontier.platform.backup.BackupFile;
import frontier.platform.backup.BackupWriter;
import frontier.platform.backup.Manifest;
import frontier.web.operations.ControlApi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = "Write all courses, submissions and grades to one file. The server may be running.")
final class BackupCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The zip to write. It must not exist.")
    Path file;

    @Mixin
    DataOption data;

    @Override
    public Integer call() {
        WorkingFolder.requireFor(file);
        if (Files.exists(file)) {
            throw new CommandException(file + " exists already. Choose another name.");
        }
        try {
            Manifest manifest = BackupFile.save(
                    file,
                    out -> data.withDatabase(
                            false,
                            database -> new BackupWriter(database, Clock.systemUTC()).write(out),
                            server -> server.ask(ControlApi.BACKUP, "", out)));
            out().println("Wrote " + file + ", with " + describe(manifest) + ".");
            return 0;
        } catch (IOException e) {
            throw new CommandException(
                    "No backup was written to " + file + " (" + ExceptionUtils.getRootCauseMessage(e) + ").");
        }
    }

    static String describe(Manifest manifest) {
        return count(manifest, "account") + " and " + count(manifest, "submission");
    }

    private static String count(Manifest manifest, String table) {
        long rows = manifest.rows(table);
        return Decimals.count(rows) + " " + table + (rows == 1 ? "" : "s");
    }
}
