package frontier.cli;

import frontier.platform.database.DataFolder;
import frontier.platform.database.Database;
import frontier.platform.database.Migrations;
import frontier.platform.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The option that every command with a data folder takes. */
final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            showDefaultValue = Visibility.ALWAYS,
            description = "The folder that holds all state.")
    Path folder = Path.of("frontier-data");

    Settings settings() {
        WorkingFolder.requireFor(folder);
        return new Settings(folder, System.getenv());
    }

    /**
     * Does one thing with an existing database or, where a server has the folder, another with that server.
     *
     * @param upgrade whether the first needs the newest schema
     */
    void withDatabase(boolean upgrade, IOConsumer<Database> alone, IOConsumer<RunningServer> beside)
            throws IOException {
        Settings settings = settings();
        if (settings.databaseUrl.isEmpty() && !Files.isDirectory(settings.folder.resolve(DataFolder.DATABASE))) {
            throw noData(settings);
        }
        if (DataFolder.isInUse(settings.folder)) {
            beside.accept(RunningServer.of(settings));
            return;
        }
        try (DataFolder open = new DataFolder(settings.folder);
                Database found = new Database(open, settings)) {
            Migrations migrations = new Migrations(found);
            if (migrations.versions().current() == 0) {
                throw noData(settings);
            }
            try (Database database = upgrade ? migrations.upgrade(open, settings) : found) {
                alone.accept(database);
            }
        }
    }

    private static CommandException noData(Settings settings) {
        return new CommandException(
                settings.folder + " has no data of Frontier's. Name the server's folder with --data.");
    }
}
