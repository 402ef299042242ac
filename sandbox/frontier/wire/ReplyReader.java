package frontier.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.space.GrowingSpace;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Receives a runner's replies, and checks every size and state number in them. */
public final class ReplyReader {
    private static final Frame[] FRAMES = Frame.values();
    private static final Outcome.Cause[] CAUSES = Outcome.Cause.values();

    private static final int MOST_NAME_BYTES = 400;

    /** A search notices its limit only after the expansion that passes it. */
    private static final int MOST_OVERSHOOT = 100_000;

    private final Runnable onTick;
    private final DataInputStream in;
    private final byte[] bytes = new byte[Frame.MOST_BYTES];
    private final ByteBuffer payload = ByteBuffer.wrap(bytes);

    public ReplyReader(InputStream in) {
        this(in, () -> {});
    }

    /** {@code onTick} hears of each {@link Budget#DOMAIN_TICK} that is to be given back. */
    public ReplyReader(InputStream in, Runnable onTick) {
        this.onTick = onTick;
        this.in = new DataInputStream(in);
    }

    /** Waits for a runner to say that it is ready, and reads nothing beyond that. Returns why not, if it is not. */
    public Optional<String> awaitReady() throws IOException {
        Frame frame = readFrame();
        require(frame == Frame.READY || frame == Frame.UNABLE, "a reply that was not asked for");
        return frame == Frame.READY ? Optional.empty() : Optional.of(text());
    }

    /**
     * Receives the reply to a request, in constant memory.
     *
     * @param output receives what was printed, even if the run is then cut short
     * @param bulk receives the calls, values and path, for {@link #readRun}
     */
    public Reply receive(Request.Work request, ByteArrayOutputStream output, OutputStream bulk) throws IOException {
        int most = request.budget().items();
        int calls = 0;
        int values = 0;
        int pathLength = 0;
        int names = 0;
        int ticks = 0;
        Usage usage = Usage.UNKNOWN;
        Outcome outcome = null;
        try {
            while (outcome == null) {
                Frame frame = readFrame();
                switch (frame) {
                    case CALLS -> calls += keep(frame, Integer.BYTES, bulk);
                    case STATES -> pathLength += keep(frame, Integer.BYTES, bulk);
                    case VALUES -> values += keep(frame, Double.BYTES, bulk);
                    case NAME -> {
                        require(++names <= Budget.ACTION_NAMES && payload.limit() <= MOST_NAME_BYTES, "too many names");
                        keep(frame, 1, bulk);
                    }
                    case TICK -> {
                        if (ticks++ < Budget.MOST_DOMAIN_TICKS) {
                            onTick.run();
                        }
                    }
                    case OUTPUT -> {
                        require(output.size() + payload.limit() <= Budget.SHOWN_BYTES, "too much output");
                        output.write(bytes, 0, payload.limit());
                    }
                    case USAGE -> {
                        usage = new Usage(payload.getLong(), payload.getLong(), payload.getLong(), payload.getLong());
                        require(usage.isPossible(), "an impossible count");
                    }
                    case ROUTE -> outcome = new Outcome.Route(List.of());
                    case COST -> outcome = new Outcome.Cost(payload.getDouble());
                    case NO_PATH -> outcome = new Outcome.NoPath();
                    case FAILED -> outcome = new Outcome.Failed(pick(CAUSES, payload.get()), text());
                    case READY, UNABLE -> throw new GarbledReplyException("a greeting during a run");
                }
                require(calls <= most, "more expansions than the budget allows");
                require(pathLength <= most, "a longer path than the budget allows");
                require(values <= most + MOST_OVERSHOOT, "more estimates than were asked for");
            }
        } catch (BufferUnderflowException e) {
            throw new GarbledReplyException("a reply that is cut short");
        }
        return new Reply(outcome, calls, values, pathLength, names, usage, output.toString(UTF_8));
    }

    /** Copies a frame of numbers, and returns how many it has. */
    private int keep(Frame frame, int bytesEach, OutputStream bulk) throws IOException {
        int length = payload.limit();
        require(length % bytesEach == 0, "a reply that is cut short");
        if (length > 0 || frame == Frame.NAME) {
            bulk.write(ByteBuffer.allocate(Frame.HEADER_BYTES)
                    .putInt(Frame.MAGIC)
                    .put((byte) frame.ordinal())
                    .putShort((short) length)
                    .array());
            bulk.write(bytes, 0, length);
        }
        return length / bytesEach;
    }

    /** Reads the bulk that {@link #receive} kept. Nothing in it has been checked against the problem. */
    public Run readBulk(Reply reply) throws IOException {
        IntBuffer calls = IntBuffer.allocate(reply.calls());
        IntBuffer path = IntBuffer.allocate(reply.pathLength());
        DoubleBuffer values = DoubleBuffer.allocate(reply.values());
        List<String> names = new ArrayList<>();
        while (calls.hasRemaining() || path.hasRemaining() || values.hasRemaining() || names.size() < reply.names()) {
            switch (readFrame()) {
                case CALLS -> calls.put(payload.asIntBuffer());
                case STATES -> path.put(payload.asIntBuffer());
                case NAME -> names.add(text());
                default -> values.put(payload.asDoubleBuffer());
            }
        }
        Outcome outcome = reply.outcome() instanceof Outcome.Route
                ? new Outcome.Route(Arrays.stream(path.array()).boxed().toList())
                : reply.outcome();
        return new Run(new Trace(calls.array()), values.array(), outcome, names);
    }

    /**
     * Reads that bulk, and checks it.
     *
     * @param space a new copy of the problem; afterwards it numbers states as the solver's did
     * @param progress is told the number of each call before it is made
     * @throws TooManyStatesException if the calls meet more states than a space can number
     */
    public Run readRun(Request.Work work, Reply reply, Space space, IntConsumer progress) throws IOException {
        Request.Job job = work.job();
        Run run = readBulk(reply);
        Trace trace = run.trace();
        if (space instanceof GrowingSpace growing) {
            growing.expect(trace.calls());
        }
        Moves moves = new Moves();
        for (int i = 0; i < trace.size(); i++) {
            progress.accept(i);
            int state = trace.state(i);
            require(
                    state >= 0
                            && state < space.size()
                            && (trace.side(i) == Side.FORWARD || job == Request.Job.SOLVE_TWO_WAY),
                    "a state or call that the problem does not have");
            if (space instanceof GrowingSpace) {
                space.expand(trace.side(i), state, moves);
            }
        }
        // Only now are all the states numbered.
        int limit = job.givesActions() ? run.actions().size() : space.size();
        int least = job.givesActions() ? 0 : Space.NO_STATE;
        require(
                !(run.outcome() instanceof Outcome.Route route)
                        || route.states().stream().allMatch(item -> item >= least && item < limit),
                "a step that the problem does not have");
        return run;
    }

    private Frame readFrame() throws IOException {
        require(in.readInt() == Frame.MAGIC, "bytes that are no reply");
        Frame frame = pick(FRAMES, in.readByte());
        int length = in.readUnsignedShort();
        require(length <= Frame.MOST_BYTES, "an oversized reply");
        in.readFully(bytes, 0, length);
        payload.clear().limit(length);
        return frame;
    }

    private String text() {
        return UTF_8.decode(payload).toString();
    }

    private static <T> T pick(T[] choices, byte index) throws GarbledReplyException {
        require(index >= 0 && index < choices.length, "an unknown kind of reply");
        return choices[index];
    }

    private static void require(boolean condition, String problem) throws GarbledReplyException {
        if (!condition) {
            throw new GarbledReplyException(problem);
        }
    }
}
