package frontier.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Objects;
import java.util.function.Supplier;

/** A solver's {@code System.out} and {@code System.err}. It may be kept in a static field, so it outlives an instance. */
final class Console extends PrintStream {
    Console(Supplier<Attempt> current) {
        super(
                new OutputStream() {
                    @Override
                    public void write(int value) {
                        write(new byte[] {(byte) value}, 0, 1);
                    }

                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        current.get().print(bytes, Objects.checkFromIndexSize(offset, length, bytes.length), length);
                    }
                },
                false,
                UTF_8);
    }

    /** Closing a writer around it must not silence the instances that follow. */
    @Override
    public void close() {
        flush();
    }
}
