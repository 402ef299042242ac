package frontier.common.memory;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.UncheckedFilterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that are written once and read later: in memory while they are few, and else in a temporary file. A failure of the
 * disk is an {@link UncheckedIOException}, so that it is not taken for a failure of a pipe or a socket.
 */
public final class Spool implements AutoCloseable {
    private final Path folder;
    private final int mostInMemory;
    private ByteArrayOutputStream memory = new ByteArrayOutputStream();
    private @Nullable FileChannel file;
    private long size;

    public Spool(Path folder, int mostInMemory) {
        this.folder = folder;
        this.mostInMemory = mostInMemory;
    }

    public long size() {
        return size;
    }

    /** Adds to the end. It is not buffered, and closing it does nothing. */
    public OutputStream output() {
        return new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                if (size + length <= mostInMemory) {
                    memory.write(bytes, offset, length);
                } else {
                    Uncheck.run(() -> onDisk().write(bytes, offset, length));
                }
                size += length;
            }
        };
    }

    private OutputStream onDisk() throws IOException {
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile(folder, "spool", ""),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            memory.writeTo(Channels.newOutputStream(file));
            memory = new ByteArrayOutputStream();
        }
        return Channels.newOutputStream(file);
    }

    /** Reads from the beginning, in place of any earlier stream. Closing it leaves the spool open. */
    public InputStream input() {
        FileChannel written = file;
        if (written == null) {
            return new ByteArrayInputStream(memory.toByteArray());
        }
        return CloseShieldInputStream.wrap(UncheckedFilterInputStream.builder()
                .setInputStream(Channels.newInputStream(Uncheck.get(() -> written.position(0))))
                .get());
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(file);
    }
}
