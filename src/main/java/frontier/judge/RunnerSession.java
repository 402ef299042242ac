package frontier.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frontier.domain.Space;
import frontier.runner.wire.GarbledReplyException;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Program;
import frontier.runner.wire.ReplyReader;
import frontier.runner.wire.Request;
import frontier.runner.wire.RequestWriter;
import frontier.runner.wire.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Runs one submission's instances, on as many runners as it takes: one that is lost is replaced. */
final class RunnerSession implements AutoCloseable {
    private record Connection(RunnerLink link, RequestWriter requests, ReplyReader replies) {}

    private final RunnerLink.Source source;
    private final int heapMegabytes;
    private final Program program;
    private @Nullable Connection connection;
    private Request.@Nullable Begin task;
    private boolean begun;
    private int generation;
    private Duration cpuOfEarlierRunners = Duration.ZERO;

    RunnerSession(RunnerLink.Source source, int heapMegabytes, Program program) {
        this.source = source;
        this.heapMegabytes = heapMegabytes;
        this.program = program;
    }

    /** Makes the next instances run in a fresh class loader. */
    void begin(Request.Begin next) {
        task = next;
        begun = false;
        generation++;
    }

    /** Changes whenever the objects in the runner are lost. */
    int generation() {
        return generation;
    }

    /** Of all its runners together. */
    Duration cpuTime() {
        return connection == null
                ? cpuOfEarlierRunners
                : cpuOfEarlierRunners.plus(connection.link().cpuTime());
    }

    int heapMegabytes() {
        return heapMegabytes;
    }

    Run perform(Request.Work request, Space space, Duration cpuLimit) {
        Request.Begin current = requireNonNull(task);
        if (connection != null && !begun) {
            beginOrDiscard(connection, current, cpuLimit);
        }
        Connection runner = connect();
        runner.link().allow(cpuLimit);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Run run;
        try {
            if (!begun) {
                runner.requests().send(new Request.Load(program));
                begin(runner, current);
            }
            runner.requests().send(request);
            run = runner.replies().readRun(request, space, output);
            runner.link().rest();
        } catch (GarbledReplyException e) {
            String detail = "The solver wrote to the judge's pipe (" + e.getMessage() + "). Print with System.out.";
            run = Run.cutShort(new Outcome.Failed(Outcome.Cause.FORBIDDEN, detail), output.toString(UTF_8));
        } catch (IOException e) {
            run = Run.cutShort(runner.link().explainLoss(), output.toString(UTF_8));
        }
        if (run.outcome() instanceof Outcome.Failed failed && failed.cause().endsRunner()) {
            close();
        }
        return run;
    }

    /** A runner that the last task left dead or out of step is not the fault of this one. */
    private void beginOrDiscard(Connection runner, Request.Begin next, Duration cpuLimit) {
        try {
            runner.link().allow(cpuLimit);
            begin(runner, next);
        } catch (IOException e) {
            close();
        }
    }

    private void begin(Connection runner, Request.Begin next) throws IOException {
        runner.requests().send(next);
        runner.replies().awaitReady();
        begun = true;
    }

    private Connection connect() {
        if (connection == null) {
            RunnerLink link = source.open(heapMegabytes);
            connection = new Connection(link, new RequestWriter(link.requests()), new ReplyReader(link.replies()));
        }
        return connection;
    }

    @Override
    public void close() {
        if (connection != null) {
            cpuOfEarlierRunners = cpuTime();
            connection.link().close();
            connection = null;
            begun = false;
            generation++;
        }
    }
}
