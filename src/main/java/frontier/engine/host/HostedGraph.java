package frontier.engine.host;

import frontier.own.Blocks;
import frontier.own.HostCall;
import frontier.own.OwnProblem;
import frontier.own.StateGraph;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.IOFunction;

/** The judge's graph of one instance. It has only numbers, and grows by asking the host that has the states themselves. */
final class HostedGraph extends StateGraph {
    /** Past this, a new search gets a new graph. It leaves room for a whole audit. */
    private static final int MOST_STATES_SHARED = 1_000_000;

    /** One move that a larger graph lacks would cost the work of all its others, once the host has dropped it. */
    private static final int MOST_STATES_RESTORED = 100_000;

    private static final int MOST_ENTRIES_SHARED = 8_000_000;
    private static final int MOST_SHOWN_AT_ONCE = 2000;

    private final HostProcess host;
    private final OwnProblem problem;
    private final long id;

    /** Whether the judge's heap ran out while it was growing. */
    private volatile boolean torn;

    private volatile boolean overfilled;

    HostedGraph(HostProcess host, OwnProblem problem, long id) {
        this.host = host;
        this.problem = problem;
        this.id = id;
        host.ask(problem, line -> {
            line.begin(HostCall.OPEN, 0, problem).writeLong(id);
            return grow(line.reply());
        });
    }

    /** Whether a new search is better off with this graph than with a new one. */
    @SuppressWarnings("ReferenceEquality") // Equal code may have a host with another heap.
    synchronized boolean isWorthSharing(HostedCode code) {
        Mark mark = mark();
        return !torn
                && !overfilled
                && code == problem.code()
                && mark.states() <= MOST_STATES_SHARED
                && mark.entries() <= MOST_ENTRIES_SHARED
                && mark.labels() <= MOST_LABELS / 4
                && (mark.states() <= MOST_STATES_RESTORED || isInTheHost());
    }

    private boolean isInTheHost() {
        return host.ask(problem, line -> {
            send(line, HostCall.SHOW, new int[0], 0);
            return line.isAnswered() && Blocks.readTexts(line.in()).isEmpty();
        });
    }

    @Override
    protected void fetch(int[] calls, int ahead) {
        ask(HostCall.FETCH, calls, ahead, in -> {
            grow(in);
            Blocks.require(placeOf(calls[0]) != 0, "a reply to another call");
            return true;
        });
    }

    @Override
    protected void follow(int[] trace) {
        ask(HostCall.FOLLOW, trace, 0, this::grow);
    }

    @Override
    public synchronized List<String> show(int[] states, boolean drawn) {
        List<String> texts = new ArrayList<>();
        for (int from = 0; from < states.length; from += MOST_SHOWN_AT_ONCE) {
            int[] some = Arrays.copyOfRange(states, from, Math.min(states.length, from + MOST_SHOWN_AT_ONCE));
            texts.addAll(ask(HostCall.SHOW, some, drawn ? 1 : 0, in -> {
                List<String> shown = Blocks.readTexts(in);
                Blocks.require(shown.size() == some.length, "a reply to another call");
                return shown;
            }));
        }
        return texts;
    }

    private boolean grow(DataInputStream in) throws IOException {
        try {
            readGrowth(in);
            return true;
        } catch (OutOfMemoryError e) {
            torn = true;
            throw e;
        }
    }

    private <T> T ask(HostCall call, int[] numbers, int more, IOFunction<DataInputStream, T> reading) {
        if (torn) {
            throw new IllegalStateException("The judge ran out of memory while this graph was growing");
        }
        try {
            return exchange(call, numbers, more, reading);
        } catch (DomainFault e) {
            overfilled = e.mayPass();
            throw e;
        }
    }

    private <T> T exchange(HostCall call, int[] numbers, int more, IOFunction<DataInputStream, T> reading) {
        return host.ask(problem, line -> {
            send(line, call, numbers, more);
            if (line.isAnswered()) {
                return reading.apply(line.in());
            }
            restore(line);
            send(line, call, numbers, more);
            return reading.apply(line.reply());
        });
    }

    private void send(HostProcess.Line line, HostCall call, int[] numbers, int more) throws IOException {
        DataOutputStream out = line.begin(call, (long) numbers.length + more);
        out.writeLong(id);
        out.writeInt(mark().entries());
        Blocks.writeInts(numbers, out);
        out.writeInt(more);
    }

    private void restore(HostProcess.Line line) throws IOException {
        int[] calls = calls();
        line.begin(HostCall.RESTORE, calls.length, problem).writeLong(id);
        Blocks.writeInts(calls, line.out());
        if (line.reply().readLong() != digest()) {
            throw DomainFault.varies(problem);
        }
    }
}
