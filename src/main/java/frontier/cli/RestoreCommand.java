package frontier.cli;

import frontier.platform.backup.Manifest;
import frontier.platform.backup.Restorer;
import frontier.platform.database.DataFolder;
import frontier.platform.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "restore",
        description = "Load a backup into a new data folder, or the empty PostgreSQL database that it names.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RestoreCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A zip that backup wrote.")
    Path file;

    @Mixin
    DataOption data;

    @Override
    public Integer call() throws IOException {
        Settings settings = data.settings();
        try (DataFolder folder = new DataFolder(settings.folder)) {
            Manifest manifest = Restorer.restore(file, folder, settings);
            spec.commandLine()
                    .getOut()
                    .println("Restored " + BackupCommand.describe(manifest) + ", as of " + manifest.createdAt() + ".");
        }
        return 0;
    }
}
