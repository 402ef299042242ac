package frontier.checker;

import frontier.engine.process.JudgeFault;
import frontier.engine.process.RunnerLink;
import frontier.runner.Runner;
import frontier.runner.RunnerMain;
import frontier.wire.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.Uncheck;

/** A runner on a thread of this JVM, where a debugger can stop in it. It has no limit on time or memory of its own. */
final class ThreadRunner implements RunnerLink {
    private final Pipe requests;
    private final Pipe replies;

    ThreadRunner() {
        try {
            requests = Pipe.open();
            replies = Pipe.open();
        } catch (IOException e) {
            throw new JudgeFault("The checker could not open a pipe", e);
        }
        Thread thread = new Thread(null, this::serve, "solver", RunnerMain.STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
    }

    private void serve() {
        try (InputStream in = Channels.newInputStream(requests.source());
                OutputStream out = Channels.newOutputStream(replies.sink())) {
            // A thread cannot be ended, but one that waits for ever runs no more of the solver's code either.
            new Runner(in, out, new Semaphore(0)::acquireUninterruptibly).serve();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public OutputStream requests() {
        return Channels.newOutputStream(requests.sink());
    }

    @Override
    public InputStream replies() {
        return Channels.newInputStream(replies.source());
    }

    /** Time spent at a breakpoint must not end the run. */
    @Override
    public void allow(Duration cpuTime) {}

    @Override
    public void rest() {}

    @Override
    public Outcome.Failed explainLoss() {
        return new Outcome.Failed(Outcome.Cause.CRASHED, "The solver's thread ended before it gave an answer.");
    }

    @Override
    public void close() {
        Uncheck.run(requests.sink()::close);
    }
}
