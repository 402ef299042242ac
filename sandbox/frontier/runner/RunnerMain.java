package frontier.runner;

import frontier.runner.lock.Lock;
import frontier.runner.lock.LockException;
import frontier.runner.meter.Meter;
import frontier.wire.ReplyWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** The entry point of a sandbox JVM. Its arguments are the runner's jar, and {@code locked} or {@code trusted}. */
public final class RunnerMain {
    /** The exit status when a submission's files or static fields left the runner itself no room. */
    public static final int OUT_OF_MEMORY = 93;

    /** A kilobyte for each call that the guard allows. Only what is used takes memory. */
    public static final long STACK_BYTES = 1024L * Meter.MOST_DEPTH;

    private RunnerMain() {}

    public static void main(String[] args) throws InterruptedException {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        System.setIn(InputStream.nullInputStream());
        boolean locked = !args[1].equals("trusted");
        // The lock forbids new threads, so the solver's thread is the one that applies it.
        Thread solver = new Thread(null, () -> serve(new File(args[0]), locked, out), "solver", STACK_BYTES);
        solver.start();
        solver.join();
        exit();
    }

    private static void serve(File runnerJar, boolean locked, OutputStream out) {
        ReplyWriter greeting = new ReplyWriter(out);
        Runner runner = new Runner(new StandardInput(), out, RunnerMain::exit);
        try {
            WarmUp.run(runnerJar);
            if (locked) {
                Lock.apply();
            }
        } catch (LockException e) {
            greeting.unable(String.valueOf(e.getMessage()));
            return;
        } catch (IOException | ClassNotFoundException e) {
            greeting.unable("The runner could not start: " + e);
            return;
        }
        greeting.ready();
        try {
            runner.serve();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (OutOfMemoryError e) {
            Runtime.getRuntime().halt(OUT_OF_MEMORY);
        }
    }

    private static void exit() {
        Runtime.getRuntime().halt(0);
    }

    /** Standard input, without the system calls behind {@code available()} that the lock refuses. */
    private static final class StandardInput extends FileInputStream {
        StandardInput() {
            super(FileDescriptor.in);
        }

        @Override
        public int available() {
            return 0;
        }
    }
}
