package frontier.engine.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frontier.common.memory.Spool;
import frontier.engine.process.JudgeFault;
import frontier.engine.process.RunnerLink;
import frontier.wire.Budget;
import frontier.wire.GarbledReplyException;
import frontier.wire.Outcome;
import frontier.wire.Program;
import frontier.wire.Reply;
import frontier.wire.ReplyReader;
import frontier.wire.Request;
import frontier.wire.RequestWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Runs one submission's instances, on as many runners as it takes: one that is lost is replaced. */
final class RunnerSession implements AutoCloseable {
    private static final int MOST_BYTES_IN_MEMORY = 256 << 10;

    private record Connection(RunnerLink link, RequestWriter requests, ReplyReader replies) {}

    private final RunnerLink.Source source;
    private final int heapMegabytes;
    private final Path scratch;

    /** The request that loads the submission. Each new runner is sent it. */
    private final Spool load;

    private @Nullable Connection connection;
    private Request.@Nullable Begin task;
    private boolean begun;
    private int generation;
    private Duration cpuOfEarlierRunners = Duration.ZERO;

    RunnerSession(RunnerLink.Source source, int heapMegabytes, Program program, Path scratch) {
        this.source = source;
        this.heapMegabytes = heapMegabytes;
        this.scratch = scratch;
        load = newSpool();
        try {
            new RequestWriter(load.output()).send(new Request.Load(program));
        } catch (IOException e) {
            throw new JudgeFault("The submission could not be packed for a runner", e);
        }
    }

    Spool newSpool() {
        return new Spool(scratch, MOST_BYTES_IN_MEMORY);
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

    /** Of all its runners together, less what a set's own domain took. */
    Duration cpuTime() {
        return connection == null
                ? cpuOfEarlierRunners
                : cpuOfEarlierRunners.plus(connection.link().cpuTime());
    }

    int heapMegabytes() {
        return heapMegabytes;
    }

    Reply perform(Request.Work request, Duration cpuLimit, Spool bulk) {
        Request.Begin current = requireNonNull(task);
        if (connection != null && !begun) {
            beginOrDiscard(connection, current, cpuLimit);
        }
        Connection runner = connect();
        runner.link().allow(cpuLimit);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Reply reply;
        try {
            if (!begun) {
                load.input().transferTo(runner.link().requests());
                begin(runner, current);
            }
            runner.requests().send(request);
            reply = runner.replies().receive(request, output, bulk.output());
            runner.link().rest();
        } catch (GarbledReplyException e) {
            reply = Reply.cutShort(e.asFailure(), output.toString(UTF_8));
        } catch (IOException e) {
            reply = Reply.cutShort(runner.link().explainLoss(), output.toString(UTF_8));
        }
        if (reply.outcome() instanceof Outcome.Failed failed && failed.cause().endsRunner()) {
            disconnect();
        }
        return reply;
    }

    /** A runner that the last task left dead or out of step is not the fault of this one. */
    private void beginOrDiscard(Connection runner, Request.Begin next, Duration cpuLimit) {
        try {
            runner.link().allow(cpuLimit);
            begin(runner, next);
        } catch (IOException e) {
            disconnect();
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
            connection = new Connection(
                    link, new RequestWriter(link.requests()), new ReplyReader(link.replies(), () -> giveBack(link)));
        }
        return connection;
    }

    private void giveBack(RunnerLink link) {
        link.extend(Budget.DOMAIN_TICK);
        cpuOfEarlierRunners = cpuOfEarlierRunners.minus(Budget.DOMAIN_TICK);
    }

    @Override
    public void close() {
        load.close();
        disconnect();
    }

    private void disconnect() {
        if (connection != null) {
            cpuOfEarlierRunners = cpuTime();
            connection.link().close();
            connection = null;
            begun = false;
            generation++;
        }
    }
}
