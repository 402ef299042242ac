package frontier.platform.backup;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import frontier.platform.database.Database;
import frontier.platform.database.Migrations;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Writes a backup from one snapshot of a database, while others go on using it. */
public record BackupWriter(Database database, Clock clock) {
    private static final ObjectMapper JSON = new ObjectMapper()
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

    public void write(OutputStream out) throws IOException {
        int schema = new Migrations(database).versions().current();
        ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out));
        zip.setLevel(Deflater.BEST_SPEED);
        Map<String, Manifest.Contents> contents = new LinkedHashMap<>();
        try (Connection connection = database.readers().getConnection()) {
            List<TableSchema> tables = TableSchema.all(connection);
            // At any weaker level, H2 takes each table's snapshot only when that table is first read.
            connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
            connection.setAutoCommit(false);
            DSLContext snapshot = DSL.using(connection, database.sql().dialect());
            for (TableSchema table : tables) {
                zip.putNextEntry(new ZipEntry(Manifest.entry(table.name())));
                contents.put(
                        table.name(),
                        new Manifest.Contents(List.copyOf(table.columns().keySet()), write(snapshot, table, zip)));
            }
            connection.rollback();
        } catch (SQLException e) {
            throw new IOException("The database could not be read: " + e.getMessage(), e);
        }
        zip.putNextEntry(new ZipEntry(Manifest.ENTRY));
        JSON.writerWithDefaultPrettyPrinter()
                .writeValue(
                        zip,
                        new Manifest(Manifest.FORMAT, schema, clock.instant().toString(), contents));
        zip.finish();
        zip.flush();
    }

    private static long write(DSLContext snapshot, TableSchema table, OutputStream out) throws IOException {
        List<Field<?>> key = table.key().stream().<Field<?>>map(table::column).toList();
        int atOnce = table.rowsAtOnce();
        long count = 0;
        try (JsonGenerator json = JSON.createGenerator(out).setRootValueSeparator(null)) {
            Condition rest = DSL.noCondition();
            for (int last = atOnce; last == atOnce; count += last) {
                var rows = snapshot.select(table.columns().values())
                        .from(table.table())
                        .where(rest)
                        .orderBy(key)
                        .limit(atOnce)
                        .fetch();
                for (org.jooq.Record row : rows) {
                    JSON.writeValue(
                            json,
                            Arrays.stream(row.intoArray())
                                    .map(value -> value instanceof Instant ? value.toString() : value)
                                    .toList());
                    json.writeRaw('\n');
                }
                last = rows.size();
                rest = last == 0 ? rest : after(key, rows.get(last - 1));
            }
        }
        return count;
    }

    /** The rows that follow one, in a form that both databases answer from the key's index. */
    private static Condition after(List<Field<?>> key, org.jooq.Record row) {
        return after(key.get(0), key.subList(1, key.size()), row);
    }

    private static <T> Condition after(Field<T> first, List<Field<?>> others, org.jooq.Record row) {
        T value = row.get(first);
        return others.isEmpty()
                ? first.gt(value)
                : first.ge(value).and(first.gt(value).or(after(others, row)));
    }
}
