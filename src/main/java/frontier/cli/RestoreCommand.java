package frontier.cli;

import frontier.platform.backup.Manifest;
import frontier.platform.backup.Restorer;
import frontier.platform.database.DataFolder;
import frontier.platform.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Load a backup into a new data folder, or the empty PostgreSQL database that it names.")
final class RestoreCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A zip that backup wrote.")
    Path file;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        WorkingFolder.requireFor(file);
        Settings settings = data.settings();
        try (DataFolder folder = new DataFolder(settings.folder)) {
            Manifest manifest = Restorer.restore(file, folder, settings);
            out().println("Restored " + BackupCommand.describe(manifest) + ", as of " + manifest.createdAt() + ".");
        }
        return 0;
    }
}
