package frontier.runner.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Objects;

/** A solver's {@code System.out} and {@code System.err}. It may be kept in a static field, so it outlives an instance. */
public final class Console extends PrintStream {
    /** Takes what is printed. */
    @FunctionalInterface
    public interface Sink {
        void print(byte[] bytes, int offset, int length);
    }

    public static void install(Sink sink) {
        Console console = new Console(sink);
        System.setOut(console);
        System.setErr(console);
    }

    private Console(Sink sink) {
        super(
                new OutputStream() {
                    @Override
                    public void write(int value) {
                        write(new byte[] {(byte) value}, 0, 1);
                    }

                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        sink.print(bytes, Objects.checkFromIndexSize(offset, length, bytes.length), length);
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
