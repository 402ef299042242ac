package frontier.runner.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.domain.Moves;
import frontier.domain.PackedSpace;
import frontier.domain.Side;
import frontier.domain.Space;
import frontier.domain.TooManyStatesException;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Receives a runner's replies, and checks every size and state number in them. */
public final class ReplyReader {
    private static final Frame[] FRAMES = Frame.values();
    private static final Outcome.Cause[] CAUSES = Outcome.Cause.values();

    private final DataInputStream in;
    private final byte[] bytes = new byte[Frame.MOST_BYTES];
    private final ByteBuffer payload = ByteBuffer.wrap(bytes);

    public ReplyReader(InputStream in) {
        this.in = new DataInputStream(in);
    }

    /** Waits for a runner to say that it is ready, and reads nothing beyond that. Returns why not, if it is not. */
    public Optional<String> awaitReady() throws IOException {
        Frame frame = readFrame();
        require(frame == Frame.READY || frame == Frame.UNABLE, "a reply that was not asked for");
        return frame == Frame.READY ? Optional.empty() : Optional.of(text());
    }

    /**
     * Reads the reply to a request.
     *
     * @param space a new copy of the problem; afterwards it numbers states as the solver's did
     * @param output receives what was printed, even if the run is then cut short
     */
    public Run readRun(Request.Work request, Space space, ByteArrayOutputStream output) throws IOException {
        try {
            return new Reading(request, space, output).read();
        } catch (BufferUnderflowException e) {
            throw new GarbledReplyException("a reply that is cut short");
        } catch (TooManyStatesException e) {
            throw new GarbledReplyException("more states than fit in memory");
        }
    }

    /** One reply, as it arrives. */
    private final class Reading {
        private final Request.Job job;
        private final Budget budget;
        private final Space space;
        private final ByteArrayOutputStream output;
        private final IntStream.Builder calls = IntStream.builder();
        private final List<Integer> path = new ArrayList<>();
        private final DoubleStream.Builder values = DoubleStream.builder();
        private final Moves moves = new Moves();
        private int callCount;
        private int valueCount;
        private long steps;
        private long loadedBytes;

        Reading(Request.Work request, Space space, ByteArrayOutputStream output) {
            this.job = request.job();
            this.budget = request.budget();
            this.space = space;
            this.output = output;
        }

        Run read() throws IOException {
            Outcome outcome = null;
            while (outcome == null) {
                switch (readFrame()) {
                    case CALLS -> readCalls();
                    case STATES -> readPath();
                    case VALUES -> readValues();
                    case OUTPUT -> {
                        require(output.size() + payload.limit() <= Budget.SHOWN_BYTES, "too much output");
                        output.write(bytes, 0, payload.limit());
                    }
                    case USAGE -> {
                        steps = payload.getLong();
                        loadedBytes = payload.getLong();
                        require(steps >= 0 && steps <= Budget.MOST_STEPS && loadedBytes >= 0, "an impossible count");
                    }
                    case ROUTE -> outcome = new Outcome.Route(path);
                    case COST -> outcome = new Outcome.Cost(payload.getDouble());
                    case NO_PATH -> outcome = new Outcome.NoPath();
                    case FAILED -> outcome = new Outcome.Failed(pick(CAUSES, payload.get()), text());
                    case READY, UNABLE -> throw new GarbledReplyException("a greeting during a run");
                }
            }
            // Only now are all the states numbered.
            int limit = job.givesActions() ? Request.ACTIONS.size() : space.size();
            int least = job.givesActions() ? 0 : Space.NO_STATE;
            require(
                    path.stream().allMatch(item -> item >= least && item < limit),
                    "a step that the problem does not have");
            return new Run(
                    new Trace(calls.build().toArray()),
                    values.build().toArray(),
                    outcome,
                    steps,
                    loadedBytes,
                    output.toString(UTF_8));
        }

        private void readCalls() throws GarbledReplyException {
            while (payload.hasRemaining()) {
                int call = payload.getInt();
                Side side = (call & 1) == 0 ? Side.FORWARD : Side.BACKWARD;
                require(callCount++ < budget.items(), "more expansions than the budget allows");
                require(
                        call >= 0
                                && call >> 1 < space.size()
                                && (side == Side.FORWARD || job == Request.Job.SOLVE_TWO_WAY),
                        "a state or call that the problem does not have");
                calls.add(call);
                if (space instanceof PackedSpace) {
                    space.expand(side, call >> 1, moves);
                }
            }
        }

        private void readPath() throws GarbledReplyException {
            while (payload.hasRemaining()) {
                require(path.size() < budget.items(), "a longer path than the budget allows");
                path.add(payload.getInt());
            }
        }

        private void readValues() throws GarbledReplyException {
            while (payload.hasRemaining()) {
                // A search notices its limit only after the expansion that passes it.
                require(valueCount++ < budget.items() + Byte.MAX_VALUE, "more estimates than were asked for");
                values.add(payload.getDouble());
            }
        }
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
