package frontier.platform.database;

import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.common.memory.HeapBudget;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Gzipped JSON, the stored form of reports and the like. Old ones must stay readable, so a new field needs a meaning when absent. */
public final class StoredJson {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int HEAP_BYTES_A_CHARACTER = 4;

    private StoredJson() {}

    public static byte[] write(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zipped = new GZIPOutputStream(bytes)) {
            JSON.writeValue(zipped, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** About how much of the heap a value takes once it is read. A gzip stream ends with the length of its contents. */
    public static long heapBytes(byte[] stored) {
        return HEAP_BYTES_A_CHARACTER
                * Integer.toUnsignedLong(
                        ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN).getInt(stored.length - Integer.BYTES));
    }

    /** Reads within the {@link HeapBudget}. */
    public static <T> T read(byte[] stored, Class<T> type) {
        HeapBudget.use(heapBytes(stored));
        try (InputStream json = new GZIPInputStream(new ByteArrayInputStream(stored))) {
            return JSON.readValue(json, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
