package frontier.database;

import static frontier.database.schema.Tables.STORED_FILE;

import org.apache.commons.codec.digest.DigestUtils;
import org.jooq.DSLContext;
import org.jooq.exception.IntegrityConstraintViolationException;

/** Files kept by their SHA-256. */
public final class StoredFiles {
    private StoredFiles() {}

    /** Stores a file unless it is there already, and returns its key. */
    public static String put(DSLContext sql, byte[] content) {
        String key = DigestUtils.sha256Hex(content);
        if (!sql.fetchExists(STORED_FILE, STORED_FILE.SHA256.eq(key))) {
            try {
                // A savepoint, since a failed statement would otherwise spoil the caller's transaction.
                sql.transaction(nested -> nested.dsl()
                        .insertInto(STORED_FILE)
                        .set(STORED_FILE.SHA256, key)
                        .set(STORED_FILE.CONTENT, content)
                        .execute());
            } catch (IntegrityConstraintViolationException storedMeanwhile) {
                return key;
            }
        }
        return key;
    }

    public static byte[] get(DSLContext sql, String key) {
        return sql.select(STORED_FILE.CONTENT)
                .from(STORED_FILE)
                .where(STORED_FILE.SHA256.eq(key))
                .fetchSingle()
                .value1();
    }
}
