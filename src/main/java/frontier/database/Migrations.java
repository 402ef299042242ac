package frontier.database;

import frontier.files.BadFileException;
import java.util.Arrays;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.exception.FlywayValidateException;

/** Brings a database's schema up to date. Versions are the numbers of the files in {@code migrations/}. */
public record Migrations(Database database) {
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

    public void upgrade() {
        upgradeTo(latest());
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
