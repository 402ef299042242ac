package frontier.platform.database;

import static java.util.Objects.requireNonNull;

import frontier.common.BadFileException;
import frontier.platform.settings.Settings;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.exception.FlywayValidateException;

/** Brings a database's schema up to date. Versions are the numbers of the files in {@code migrations/}. */
public record Migrations(Database database) {
    private static final String H2_COPY = "upgrading";
    private static final String H2_ENDING = ".mv.db";

    private FluentConfiguration flyway() {
        return Flyway.configure().dataSource(database.connections()).locations("classpath:migrations");
    }

    /** The database's version: 0 if it is new. */
    public int current() {
        MigrationInfo current = flyway().load().info().current();
        return current == null ? 0 : current.getVersion().getMajor().intValueExact();
    }

    /** The newest version that this release knows. */
    public int latest() {
        return Arrays.stream(flyway().load().info().all())
                .filter(migration -> migration.getState().isResolved())
                .mapToInt(migration -> migration.getVersion().getMajor().intValueExact())
                .max()
                .orElseThrow();
    }

    /**
     * Opens a folder's database, with the newest schema. A kill meanwhile leaves it as it was. H2 changes a table in several
     * commits, so there a copy of the file is upgraded, and then takes its place.
     */
    public static Database openUpgraded(DataFolder folder, Settings settings) throws IOException {
        Database database = new Database(folder, settings);
        try {
            Migrations migrations = new Migrations(database);
            if (database.isPostgres() || migrations.current() >= migrations.latest()) {
                migrations.upgradeTo(migrations.latest());
                return database;
            }
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        database.close();
        Path file = folder.privateFolder(DataFolder.DATABASE).resolve(Database.H2_NAME + H2_ENDING);
        Path copy = file.resolveSibling(H2_COPY + H2_ENDING);
        try {
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            try (Database upgrading = new Database(folder, settings, H2_COPY)) {
                Migrations migrations = new Migrations(upgrading);
                migrations.upgradeTo(migrations.latest());
            }
            sync(copy);
            Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
            sync(requireNonNull(file.getParent()));
        } catch (IOException e) {
            throw new BadFileException(
                    file.toString(), "this could not be upgraded, which needs room for a copy of it (" + e + ").");
        } finally {
            Files.deleteIfExists(copy);
        }
        return new Database(folder, settings);
    }

    private static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            channel.force(true);
        }
    }

    /** Throws {@link BadFileException}, with nothing changed, if the database is not one that this release can use. */
    public void upgradeTo(int version) {
        int current = current();
        if (current > version) {
            throw new BadFileException(
                    "The database",
                    "it is from a newer release of Frontier, with schema " + current + ", and this one knows only "
                            + version + ". Run that release, or restore a backup from before the upgrade.");
        }
        try {
            flyway().target(MigrationVersion.fromVersion(Integer.toString(version)))
                    .load()
                    .migrate();
        } catch (FlywayValidateException e) {
            throw new BadFileException(
                    "The database", "its schema is not that of any release of Frontier. " + e.getMessage());
        }
    }

    /** Drops everything in the schema. */
    public void erase() {
        flyway().cleanDisabled(false).load().clean();
    }
}
