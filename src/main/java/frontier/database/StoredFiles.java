package frontier.database;

import static frontier.database.schema.Tables.FILE_PIECE;
import static frontier.database.schema.Tables.STORED_FILE;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.codec.digest.DigestUtils;
import org.jooq.DSLContext;

/** Files kept by their SHA-256. They are cut into pieces, since H2 copies a whole value whenever it writes its neighbours. */
public final class StoredFiles {
    private static final int PIECE_BYTES = 64 << 10;

    private StoredFiles() {}

    /** Stores a file unless it is there already, and returns its key. */
    public static String put(DSLContext transaction, byte[] content) {
        String key = DigestUtils.sha256Hex(content);
        if (transaction
                        .insertInto(STORED_FILE)
                        .set(STORED_FILE.SHA256, key)
                        .set(STORED_FILE.BYTES, content.length)
                        .onConflictDoNothing()
                        .execute()
                > 0) {
            for (int start = 0; start < content.length; start += PIECE_BYTES) {
                transaction
                        .insertInto(FILE_PIECE)
                        .set(FILE_PIECE.SHA256, key)
                        .set(FILE_PIECE.START_AT, start)
                        .set(
                                FILE_PIECE.CONTENT,
                                Arrays.copyOfRange(content, start, Math.min(content.length, start + PIECE_BYTES)))
                        .execute();
            }
        }
        return key;
    }

    public static byte[] get(DSLContext sql, String key) {
        ByteBuffer content = ByteBuffer.allocate(
                sql.fetchSingle(STORED_FILE, STORED_FILE.SHA256.eq(key)).getBytes());
        while (content.hasRemaining()) {
            content.put(
                    sql.fetchSingle(FILE_PIECE, FILE_PIECE.SHA256.eq(key), FILE_PIECE.START_AT.eq(content.position()))
                            .getContent());
        }
        return content.array();
    }
}
