package frontier.runner.domain;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import frontier.api.Domain;
import frontier.own.Blocks;
import frontier.own.HostCall;
import frontier.own.HostCall.Status;
import frontier.own.OwnSpace;
import frontier.own.StateGraph;
import frontier.runner.loading.Console;
import frontier.runner.loading.SubmissionLoader;
import frontier.runner.meter.Determinism;
import frontier.wire.Outcome;
import frontier.wire.Program;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JVM that holds the judge's copy of a set's domain, and no student's code. It answers {@link HostCall}s. */
public final class Host implements DomainCopy.Keeper {
    /** Two constants change places in a HashMap for as few as one in five of the hash codes that they might get. */
    private static final int TWINS_WITH_ENUMS = 24;

    private static final int FEW_STATES = 5;
    private static final int MOST_TEXT_CHARS = 16 << 20;
    private static final int MOST_FAULT_CHARS = 4000;

    private final Program program;
    private final DataInputStream in;
    private final DataOutputStream out;
    private final Runnable exit;
    private final DomainCopy copy;
    private final DomainCopy twin;
    private final Set<String> triedWithEnums = new HashSet<>();
    private final Random offsets = new Random(0);
    private final Map<Long, LocalGraph> graphs = new HashMap<>();
    private @Nullable DomainCopy running;

    /** Let go of at the end, so that there is room to report a full heap. */
    @SuppressWarnings("unused")
    private byte @Nullable [] ballast = new byte[1 << 20];

    /** {@code exit} stops the calling thread for good. */
    public Host(Program program, DataInputStream in, OutputStream out, Runnable exit) {
        this.program = program;
        this.in = in;
        this.out = new DataOutputStream(new BufferedOutputStream(out, 1 << 16));
        this.exit = exit;
        copy = newCopy();
        twin = newCopy();
    }

    /** Its enums get hash codes that are out of step with the last copy's. */
    private DomainCopy newCopy() {
        for (int skipped = offsets.nextInt(4); skipped > 0; skipped--) {
            Determinism.pin(new Object());
        }
        return new DomainCopy(SubmissionLoader.ofDomain(program), this);
    }

    /** Answers until the judge hangs up. */
    public void serve() throws IOException {
        Console.install((bytes, offset, length) -> requireNonNull(running).print(length));
        for (int call = in.read(); call >= 0; call = in.read()) {
            try {
                answer(HostCall.values()[call]);
            } catch (OutOfMemoryError e) {
                throw fault(Outcome.Cause.OUT_OF_MEMORY, "");
            }
            out.flush();
        }
    }

    private void answer(HostCall call) throws IOException {
        if (call.compareTo(HostCall.FETCH) >= 0) {
            answerOnGraph(call);
            return;
        }
        String className = in.readUTF();
        String text = Blocks.readText(in);
        switch (call) {
            case SPLIT -> sendTexts(twice("split", className, domain -> domain.split(text)));
            case RANDOM -> {
                long seed = in.readLong();
                sendTexts(twice(
                        "random", className, domain -> List.of(copy.notNull(domain.random(text, new Random(seed))))));
            }
            case CHECK -> check(className, text, Blocks.readText(in), in.readInt(), in.readBoolean());
            case OPEN -> sendGrowth(open(in.readLong(), className, text), StateGraph.Mark.EMPTY);
            case RESTORE -> {
                long id = in.readLong();
                int[] calls = Blocks.readInts(in);
                LocalGraph graph = open(id, className, text);
                for (int i = 0; i < calls.length && calls[i] < 2 * graph.size(); i++) {
                    graph.expand(calls[i]);
                }
                begin(Status.DONE).writeLong(graph.digest());
            }
            default -> repeat(className, text, Blocks.readInts(in), Blocks.readLongs(in));
        }
    }

    private void check(String className, String text, String other, int size, boolean named) throws IOException {
        boolean hasEnums = program.classes().values().stream()
                .anyMatch(bytes -> new String(bytes, ISO_8859_1).contains("java/lang/Enum"));
        LocalGraph graph = new LocalGraph(copy, className, text);
        // The many are for the first instance whose sample turns out to be more than a few states.
        IntSupplier more =
                () -> hasEnums && graph.size() > FEW_STATES && triedWithEnums.add(className) ? TWINS_WITH_ENUMS : 0;
        Supplier<Stream<LocalGraph>> twins = () -> Stream.concat(
                        Stream.of(twin), Stream.generate(this::newCopy).limit(more.getAsInt()))
                .map(one -> new LocalGraph(one, className, text));
        new Contract(copy, graph).check(size, named, twins, () -> new LocalGraph(copy, className, other));
        begin(Status.DONE);
    }

    private void answerOnGraph(HostCall call) throws IOException {
        long id = in.readLong();
        int entries = in.readInt();
        int[] numbers = Blocks.readInts(in);
        int more = in.readInt();
        makeRoomFor(id);
        LocalGraph graph = graphs.get(id);
        if (graph == null || graph.mark().entries() != entries) {
            begin(Status.MISSING);
            return;
        }
        StateGraph.Mark before = graph.mark();
        switch (call) {
            case FETCH -> graph.fetch(numbers, more);
            case FOLLOW -> graph.follow(numbers);
            default -> {
                sendTexts(graph.show(numbers, more != 0));
                return;
            }
        }
        sendGrowth(graph, before);
    }

    private LocalGraph open(long id, String className, String text) {
        graphs.remove(id);
        makeRoomFor(id);
        LocalGraph graph = new LocalGraph(copy, className, text);
        graph.watch(new Contract(copy, graph)::checkMetAgain);
        graphs.put(id, graph);
        return graph;
    }

    /** The judge can restore any graph, so the others are dropped when memory is short. */
    private void makeRoomFor(long id) {
        if (usedBytes() > Runtime.getRuntime().maxMemory() / 2
                && graphs.keySet().retainAll(List.of(id))) {
            System.gc();
        }
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private void repeat(String className, String text, int[] trace, long[] packed) throws IOException {
        graphs.clear();
        System.gc();
        long before = usedBytes();
        OwnSpace space = new LocalGraph(newCopy(), className, text).spaceAfter(trace);
        space.unpack(packed);
        System.gc();
        long bytes = usedBytes() - before;
        begin(Status.DONE).writeLong(space.digest());
        out.writeLong(bytes);
    }

    private interface Writing {
        @Nullable
        List<String> by(Domain<Object> domain);
    }

    /** A set is read many times, and must have the same instances each time. */
    private List<String> twice(String method, String className, Writing writing) {
        List<String> first = written(copy, method, className, writing);
        for (DomainCopy again : List.of(copy, twin)) {
            if (!first.equals(written(again, method, className, writing))) {
                throw fault(
                        Outcome.Cause.UNUSABLE_ANSWER,
                        method + " gave another answer when it was asked again. It may use only its arguments: no"
                                + " other random numbers, no field that changes, and no HashSet or HashMap of enums.");
            }
        }
        return first;
    }

    private static List<String> written(DomainCopy copy, String method, String className, Writing writing) {
        return copy.call(DomainCopy.SET_UP_STEPS, () -> {
            Domain<Object> domain = copy.instantiate(className);
            copy.at(method, null);
            List<String> texts = new ArrayList<>();
            copy.notNull(writing.by(domain)).forEach(text -> texts.add(copy.notNull(text)));
            if (texts.stream().mapToLong(text -> text.length() + 32L).sum() > MOST_TEXT_CHARS) {
                throw copy.breach(method + " gave more than 16 MB of text.");
            }
            return texts;
        });
    }

    private void sendTexts(List<String> texts) throws IOException {
        Blocks.writeTexts(texts, begin(Status.DONE));
    }

    private void sendGrowth(LocalGraph graph, StateGraph.Mark since) throws IOException {
        if (graph.isOverfull()) {
            throw fault(Outcome.Cause.OUT_OF_MEMORY, "");
        }
        graph.writeGrowth(since, begin(Status.DONE));
    }

    private DataOutputStream begin(Status status) throws IOException {
        out.writeInt(HostCall.MAGIC);
        out.write(status.ordinal());
        return out;
    }

    @Override
    public void running(@Nullable DomainCopy now) {
        running = now;
    }

    @Override
    public Error fault(Outcome.Cause cause, String message) {
        ballast = null;
        try {
            begin(cause == Outcome.Cause.OUT_OF_MEMORY ? Status.FULL : Status.FAULT);
            Blocks.writeText(message.substring(0, Math.min(message.length(), MOST_FAULT_CHARS)), out);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            exit.run();
        }
        return new AssertionError("The host outlived its exit");
    }
}
