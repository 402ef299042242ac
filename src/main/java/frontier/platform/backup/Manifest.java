package frontier.platform.backup;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;

/**
 * What a backup holds. Each table is an entry of its own: a JSON array for each row, one a line, with binary values in
 * Base64 and times in ISO 8601.
 *
 * @param schema the version of the schema that the rows fit
 */
public record Manifest(int format, int schema, String createdAt, Map<String, Contents> tables) {
    static final int FORMAT = 1;
    static final String ENTRY = "manifest.json";

    /** A table's columns, in the order of its arrays. */
    public record Contents(List<String> columns, long rows) {}

    static String entry(String table) {
        return "tables/" + table + ".jsonl";
    }

    public long rows(String table) {
        return requireNonNull(tables.get(table)).rows;
    }
}
