package frontier.platform.backup;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.common.BadFileException;
import frontier.platform.database.Batch;
import frontier.platform.database.DataFolder;
import frontier.platform.database.Database;
import frontier.platform.database.Migrations;
import frontier.platform.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Query;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Restores a backup into a database that holds nothing, at the backup's own schema, and then upgrades that. All the rows go in
 * one transaction, so a restore that was killed leaves at most empty tables, which the next one replaces.
 */
public record Restorer(Database database) {
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build());

    /** H2 changes a table by copying it, under its name with this ending. */
    private static final String H2_COPY = "(?i)_copy_.*";
    /** Is in a data folder from the start of a restore to its end. */
    private static final String MARKER = "restore-unfinished";

    /** Throws {@link BadFileException} if a restore into this folder was cut off, so that no one starts an empty site in its place. */
    public static void requireNoneUnfinished(DataFolder folder, Settings settings) throws IOException {
        Path marker = folder.file(MARKER);
        if (!Files.exists(marker)) {
            return;
        }
        try (Database database = new Database(folder, settings)) {
            if (new Restorer(database).holdsNothing()) {
                throw new BadFileException(
                        settings.folder.toString(),
                        "a restore into this folder did not finish. Run restore again or, to start an empty site, delete the file "
                                + MARKER + " there.");
            }
        }
        Files.delete(marker);
    }

    /** Restores into the database that a folder names. */
    public static Manifest restore(Path file, DataFolder folder, Settings settings) throws IOException {
        boolean retry = Files.exists(folder.file(MARKER));
        folder.writeSecret(MARKER, "");
        Manifest manifest;
        try (Database database = new Database(folder, settings)) {
            manifest = new Restorer(database).restore(file);
        } catch (BadFileException refused) {
            if (!retry) {
                Files.delete(folder.file(MARKER));
            }
            throw refused;
        }
        Migrations.openUpgraded(folder, settings).close();
        Files.delete(folder.file(MARKER));
        return manifest;
    }

    /** Whether it has no tables but Frontier's, and no account. Everything else that is stored belongs to an account. */
    private boolean holdsNothing() {
        List<String> tables = database.sql().connectionResult(TableSchema::all).stream()
                .map(TableSchema::name)
                .toList();
        return tables.stream()
                        .allMatch(name ->
                                requireNonNull(ACCOUNT.getSchema()).getTable(name.replaceFirst(H2_COPY, "")) != null)
                && (!tables.contains(ACCOUNT.getName()) || !database.sql().fetchExists(ACCOUNT));
    }
    /** Leaves the database at the backup's schema or, if it fails, empty. */
    private Manifest restore(Path file) {
        Manifest manifest = BackupFile.check(file);
        Migrations migrations = new Migrations(database);
        if (manifest.schema() > migrations.versions().latest()) {
            throw BackupFile.newer(file);
        }
        if (!holdsNothing()) {
            throw new BadFileException(
                    "The database",
                    "it is in use already, so nothing was restored. Restore into a new data folder or, on PostgreSQL, an empty database.");
        }
        if (!database.sql().connectionResult(TableSchema::all).isEmpty()) {
            migrations.erase();
        }
        migrations.upgradeTo(manifest.schema());
        try (ZipFile zip = new ZipFile(file.toFile())) {
            load(zip, manifest);
        } catch (IOException | RuntimeException e) {
            String left = "";
            try {
                migrations.erase();
            } catch (RuntimeException alsoFailed) {
                left = " Empty the database before you try again.";
            }
            throw new BadFileException(
                    file.toString(),
                    "nothing was restored: " + StringUtils.abbreviate(ExceptionUtils.getRootCauseMessage(e), 300)
                            + left);
        }

        return manifest;
    }

    private void load(ZipFile zip, Manifest manifest) throws IOException {
        List<TableSchema> tables = database.sql().connectionResult(TableSchema::all);
        // H2 commits at each change of a table, so the counters are set first, and all the rows go in one transaction.
        for (TableSchema table : tables) {
            for (String column : table.identities()) {
                long[] most = {0};
                forEachRow(
                        zip,
                        manifest,
                        table,
                        row -> most[0] = Math.max(most[0], (Long) requireNonNull(row.get(table.column(column)))));
                database.sql()
                        .execute(
                                "alter table {0} alter column {1} restart with {2}",
                                table.table(), table.column(column), DSL.inline(most[0] + 1));
            }
        }
        database.durablyRun(transaction -> {
            tables.forEach(table -> Uncheck.run(() -> insert(transaction, zip, manifest, table)));
            for (TableSchema table : tables) {
                table.forwardReferences()
                        .forEach(column -> Uncheck.run(() -> refer(transaction, zip, manifest, table, column)));
            }
        });
    }

    /** Leaves null the references that may point forward. */
    private static void insert(DSLContext transaction, ZipFile zip, Manifest manifest, TableSchema table)
            throws IOException {
        List<Field<?>> later = table.forwardReferences();
        List<Field<?>> columns = contents(manifest, table).columns().stream()
                .<Field<?>>map(table::column)
                .filter(column -> !later.contains(column))
                .toList();
        Batch rows = Batch.inserting(transaction, table.table(), columns, table.rowsAtOnce());
        forEachRow(
                zip,
                manifest,
                table,
                row -> rows.add(columns.stream().map(row::get).toArray()));
        rows.flush();
    }

    /** Reads a table again, to fill in one of those. */
    private static void refer(
            DSLContext transaction, ZipFile zip, Manifest manifest, TableSchema table, Field<?> column)
            throws IOException {
        List<Field<?>> key = table.key().stream().<Field<?>>map(table::column).toList();
        Query update = transaction
                .update(table.table())
                .set(Map.of(column, DSL.val(null, column)))
                .where(key.stream().map(Restorer::isGiven).toList());
        Batch rows = new Batch(transaction, update, Batch.ROWS_AT_ONCE);
        forEachRow(zip, manifest, table, row -> {
            if (row.get(column) != null) {
                rows.add(Stream.concat(Stream.of(column), key.stream())
                        .map(row::get)
                        .toArray());
            }
        });
        rows.flush();
    }

    private static <T> Condition isGiven(Field<T> column) {
        return column.eq(DSL.val(null, column));
    }

    private static Manifest.Contents contents(Manifest manifest, TableSchema table) throws IOException {
        return Optional.ofNullable(manifest.tables().get(table.name())).orElseThrow(() -> missing(table));
    }

    private static IOException missing(TableSchema table) {
        return new IOException("the table " + table.name() + " is missing");
    }

    private static void forEachRow(
            ZipFile zip, Manifest manifest, TableSchema table, Consumer<Map<Field<?>, @Nullable Object>> action)
            throws IOException {
        Manifest.Contents contents = contents(manifest, table);
        var entry =
                Optional.ofNullable(zip.getEntry(Manifest.entry(table.name()))).orElseThrow(() -> missing(table));
        long count = 0;
        try (var parser = JSON.createParser(zip.getInputStream(entry))) {
            for (JsonNode values; (values = JSON.readTree(parser)) != null; count++) {
                Map<Field<?>, @Nullable Object> row = new LinkedHashMap<>();
                for (int i = 0; i < contents.columns().size(); i++) {
                    Field<?> column = table.column(contents.columns().get(i));
                    row.put(column, value(values.get(i), column.getType()));
                }
                action.accept(row);
            }
        }
        if (count != contents.rows()) {
            throw new IOException(
                    "the table " + table.name() + " has " + count + " of its " + contents.rows() + " rows");
        }
    }

    private static @Nullable Object value(JsonNode value, Class<?> type) throws IOException {
        if (value.isNull()) {
            return null;
        }
        return type == Instant.class ? Instant.parse(value.asText()) : JSON.treeToValue(value, type);
    }
}
