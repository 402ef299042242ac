package frontier.platform.backup;

import static java.util.Objects.requireNonNull;

import frontier.platform.database.Batch;
import frontier.platform.database.PlainBytes;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jooq.DataType;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * A table as the database itself describes it, so that a backup of any schema version can be written and read.
 *
 * @param references by column, the table that it refers to
 */
record TableSchema(
        String name,
        Map<String, Field<?>> columns,
        List<String> key,
        Set<String> identities,
        Map<String, String> references,
        Set<String> nullable) {
    private static final String MIGRATIONS_TABLE = "flyway_schema_history";

    private static final int BINARY_ROWS_AT_ONCE = 20;

    /** Rows are read and written a few at a time, fewer where one may hold part of a file, or a trace. */
    int rowsAtOnce() {
        return columns.values().stream().anyMatch(column -> column.getDataType().isBinary())
                ? BINARY_ROWS_AT_ONCE
                : Batch.ROWS_AT_ONCE;
    }

    /** The references that may be null, and so may point to a row that is written later. */
    List<Field<?>> forwardReferences() {
        return references.keySet().stream()
                .filter(nullable::contains)
                .<Field<?>>map(this::column)
                .toList();
    }

    Table<?> table() {
        return DSL.table(DSL.name(name));
    }

    Field<?> column(String column) {
        return requireNonNull(columns.get(column));
    }

    /** Every table, each after those that it cannot do without. A reference that may be null can point forward. */
    static List<TableSchema> all(Connection connection) throws SQLException {
        List<String> names = new ArrayList<>();
        try (ResultSet rows = connection
                .getMetaData()
                .getTables(null, connection.getSchema(), null, new String[] {"TABLE", "BASE TABLE"})) {
            while (rows.next()) {
                names.add(rows.getString("TABLE_NAME"));
            }
        }
        names.remove(MIGRATIONS_TABLE);
        Map<String, TableSchema> ordered = new LinkedHashMap<>();
        for (String name : names) {
            add(connection, name, ordered);
        }
        return List.copyOf(ordered.values());
    }

    private static void add(Connection connection, String name, Map<String, TableSchema> ordered) throws SQLException {
        if (!ordered.containsKey(name)) {
            TableSchema table = read(connection.getMetaData(), connection.getSchema(), name);
            for (Map.Entry<String, String> reference : table.references.entrySet()) {
                if (!table.nullable.contains(reference.getKey())) {
                    add(connection, reference.getValue(), ordered);
                }
            }
            ordered.put(name, table);
        }
    }

    private static TableSchema read(DatabaseMetaData meta, String schema, String name) throws SQLException {
        TableSchema table = new TableSchema(
                name, new LinkedHashMap<>(), new ArrayList<>(), new HashSet<>(), new HashMap<>(), new HashSet<>());
        try (ResultSet rows =
                meta.getColumns(null, schema, name.replace("_", meta.getSearchStringEscape() + "_"), null)) {
            while (rows.next()) {
                String column = rows.getString("COLUMN_NAME");
                table.columns.put(column, DSL.field(DSL.name(column), type(rows.getInt("DATA_TYPE"))));
                if (rows.getString("IS_AUTOINCREMENT").equals("YES")) {
                    table.identities.add(column);
                }
                if (rows.getString("IS_NULLABLE").equals("YES")) {
                    table.nullable.add(column);
                }
            }
        }
        SortedMap<Integer, String> key = new TreeMap<>();
        try (ResultSet rows = meta.getPrimaryKeys(null, schema, name)) {
            while (rows.next()) {
                key.put(rows.getInt("KEY_SEQ"), rows.getString("COLUMN_NAME"));
            }
        }
        table.key.addAll(key.values());
        try (ResultSet rows = meta.getImportedKeys(null, schema, name)) {
            while (rows.next()) {
                table.references.put(rows.getString("FKCOLUMN_NAME"), rows.getString("PKTABLE_NAME"));
            }
        }
        return table;
    }

    private static DataType<?> type(int jdbcType) {
        return switch (jdbcType) {
            case Types.BIGINT, Types.INTEGER, Types.SMALLINT -> SQLDataType.BIGINT;
            case Types.DOUBLE -> SQLDataType.DOUBLE;
            case Types.BOOLEAN, Types.BIT -> SQLDataType.BOOLEAN;
            case Types.VARCHAR -> SQLDataType.VARCHAR;
            case Types.BINARY, Types.VARBINARY -> SQLDataType.VARBINARY.asConvertedDataType(new PlainBytes());
            case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> SQLDataType.INSTANT(6);
            default -> throw new IllegalStateException("Backups know no column of JDBC type " + jdbcType);
        };
    }
}
