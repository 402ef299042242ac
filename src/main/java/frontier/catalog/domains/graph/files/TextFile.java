package frontier.catalog.domains.graph.files;

import frontier.common.BadFileException;
import frontier.common.Unpacker;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyReader;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A file of text, plain or gzipped. It is read as a stream, since all of its text could take much of the heap. */
final class TextFile {
    private static final int MOST_ROW_CHARACTERS = 1_000_000;
    private static final int BUFFER_BYTES = 1 << 16;

    private final String path;
    private final byte[] bytes;

    /** Measures the file against a limit on bytes of text, without keeping any that it unpacks. */
    TextFile(String path, byte[] bytes, Allowance text) {
        this.path = path;
        this.bytes = bytes;
        if (Unpacker.isZip(bytes)) {
            throw new BadFileException(path, "this is a workbook or a zip. Save the sheet as CSV UTF-8, or unpack it.");
        }
        try (InputStream in = unpacked()) {
            byte[] buffer = new byte[BUFFER_BYTES];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                text.take(count, path);
            }
        } catch (IOException e) {
            throw new BadFileException(path, "this gzip file is damaged or cut short. Pack or fetch it again.");
        }
    }

    String path() {
        return path;
    }

    private InputStream unpacked() throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        return GzipCompressorInputStream.matches(bytes, bytes.length) ? new GZIPInputStream(in, BUFFER_BYTES) : in;
    }

    /** Decodes as {@link frontier.common.Text#decode} does. */
    Source open() throws IOException {
        return new Source(new UnicodeReader(unpacked()));
    }

    /** The error for a failure to read or to split the row that begins on a line. */
    BadFileException explain(IOException failure, int line) {
        if (failure instanceof CharacterCodingException) {
            return new BadFileException(path, "this is not UTF-8 text. Save it with the encoding UTF-8.");
        }
        return new BadFileException(
                path,
                line,
                failure instanceof LongRowException
                        ? "this row is longer than a million characters."
                        : "a quotation mark is not closed, or has text after it.");
    }

    private static final class LongRowException extends IOException {}

    /** A file's text, which fails rather than let one row fill the heap. */
    static final class Source extends ProxyReader {
        private long inRow;

        private Source(Reader text) {
            super(text);
        }

        void beginRow() {
            inRow = 0;
        }

        @Override
        protected void afterRead(int count) throws IOException {
            inRow += count;
            if (inRow > MOST_ROW_CHARACTERS) {
                throw new LongRowException();
            }
        }
    }
}
