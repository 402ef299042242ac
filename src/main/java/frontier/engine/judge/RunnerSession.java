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
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs some of a submission's tasks, one at a time, on as many runners as it takes: one that is lost is replaced. */
final class RunnerSession implements AutoCloseable {
    private static final int MOST_BYTES_IN_MEMORY = 256 << 10;
    private static final Set<Outcome.Cause> OF_THE_MACHINE = EnumSet.of(
            Outcome.Cause.TIMED_OUT, Outcome.Cause.OUT_OF_MEMORY, Outcome.Cause.OUT_OF_STACK, Outcome.Cause.CRASHED);

    /** The real stack ran out before the guard's limit. That may be the JIT's doing, so the task is to be run again. */
    static final class OverflowException extends RuntimeException {}

    private record Connection(RunnerLink link, RequestWriter requests, ReplyReader replies) {}

    private final RunnerLink.Source source;
    private final int heapMegabytes;
    private final Path scratch;

    /** The request that loads the submission. Each new runner is sent it. */
    private final Spool load;

    private @Nullable Connection connection;
    private Request.@Nullable Begin task;
    private boolean loaded;
    private boolean begun;
    private boolean smallFrames;
    private boolean hasMetTheMachine;
    private int generation;
    private Duration cpuOfEarlierRunners = Duration.ZERO;

    /** {@code load} is from {@link #pack}. Sessions may share it, and do not close it. */
    RunnerSession(RunnerLink.Source source, int heapMegabytes, Spool load, Path scratch) {
        this.source = source;
        this.heapMegabytes = heapMegabytes;
        this.scratch = scratch;
        this.load = load;
    }

    static Spool pack(Program program, Path scratch) {
        Spool load = new Spool(scratch, MOST_BYTES_IN_MEMORY);
        try {
            new RequestWriter(load.output()).send(new Request.Load(program));
        } catch (IOException e) {
            throw new JudgeFault("The submission could not be packed for a runner", e);
        }
        return load;
    }

    /** Runs a task. If its stack overflows, it is run again from the start where each call takes less. */
    <T> T run(Supplier<T> wholeTask) {
        hasMetTheMachine = false;
        try {
            return wholeTask.get();
        } catch (OverflowException e) {
            smallFrames = true;
            return wholeTask.get();
        } finally {
            if (smallFrames) {
                smallFrames = false;
                disconnect();
            }
        }
    }

    /** Whether the task that is running has met a limit that depends on the machine, so that another run might not. */
    boolean hasMetTheMachine() {
        return hasMetTheMachine;
    }

    void noteLimitOfTheMachine() {
        hasMetTheMachine = true;
    }

    /** Takes a runner now, if it has none, rather than at the first work. */
    void prepare() {
        connect();
    }

    /** The same, but only if one is to spare. Says whether it now has one. */
    boolean prepareIfIdle() {
        if (connection == null) {
            source.spare(heapMegabytes).ifPresent(this::adopt);
        }
        return connection != null;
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
        if (connection != null && loaded && !begun) {
            beginOrDiscard(connection, current, cpuLimit);
        }
        Connection runner = connect();
        runner.link().allow(cpuLimit);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Reply reply;
        try {
            if (!begun) {
                synchronized (load) {
                    load.input().transferTo(runner.link().requests());
                }
                loaded = true;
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
            if (failed.cause() == Outcome.Cause.OUT_OF_STACK && !smallFrames) {
                bulk.close();
                throw new OverflowException();
            }
            hasMetTheMachine |= OF_THE_MACHINE.contains(failed.cause());
        }
        return reply;
    }

    /** A runner that the last task left dead, out of step or past this one's slot is not the fault of this one. */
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
        if (runner.replies().awaitReady().isPresent()) {
            throw new GarbledReplyException("a refusal to begin");
        }
        begun = true;
    }

    private Connection connect() {
        return connection != null
                ? connection
                : adopt(smallFrames ? source.openWithSmallFrames(heapMegabytes) : source.open(heapMegabytes));
    }

    private Connection adopt(RunnerLink link) {
        // It may have to wait for its first task.
        link.rest();
        connection = new Connection(
                link, new RequestWriter(link.requests()), new ReplyReader(link.replies(), () -> giveBack(link)));
        return connection;
    }

    private void giveBack(RunnerLink link) {
        link.extend(Budget.DOMAIN_TICK);
        cpuOfEarlierRunners = cpuOfEarlierRunners.minus(Budget.DOMAIN_TICK);
    }

    @Override
    public void close() {
        disconnect();
    }

    private void disconnect() {
        if (connection != null) {
            cpuOfEarlierRunners = cpuTime();
            connection.link().close();
            connection = null;
            loaded = false;
            begun = false;
            generation++;
        }
    }
}
