package frontier.runner.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.domain.Space;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.IntPredicate;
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
     * @param output receives what the solver printed, even if the run is then cut short
     */
    public Run readRun(Request.Solve request, boolean twoWay, ByteArrayOutputStream output) throws IOException {
        int most = request.budget().expansions();
        int states = request.space().size();
        Numbers calls = new Numbers(most, call -> call >= 0 && call >> 1 < states && (twoWay || (call & 1) == 0));
        Numbers path = new Numbers(most, state -> state >= Space.NO_STATE && state < states);
        Outcome outcome = null;
        long steps = 0;
        try {
            while (outcome == null) {
                switch (readFrame()) {
                    case CALLS -> calls.addAll(payload);
                    case STATES -> path.addAll(payload);
                    case OUTPUT -> {
                        require(output.size() + payload.limit() <= Budget.SHOWN_BYTES, "too much output");
                        output.write(bytes, 0, payload.limit());
                    }
                    case STEPS -> {
                        steps = payload.getLong();
                        require(steps >= 0 && steps <= request.budget().steps(), "an impossible number of steps");
                    }
                    case ROUTE ->
                        outcome = new Outcome.Route(path.all.build().boxed().toList());
                    case COST -> outcome = new Outcome.Cost(payload.getDouble());
                    case NO_PATH -> outcome = new Outcome.NoPath();
                    case FAILED -> outcome = new Outcome.Failed(pick(CAUSES, payload.get()), text());
                    case READY, UNABLE -> throw new GarbledReplyException("a greeting during a run");
                }
            }
        } catch (BufferUnderflowException e) {
            throw new GarbledReplyException("a reply that is cut short");
        }
        return new Run(new Trace(calls.all.build().toArray()), outcome, steps, output.toString(UTF_8));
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

    /** A bounded list of checked numbers. */
    private static final class Numbers {
        private final IntStream.Builder all = IntStream.builder();
        private final IntPredicate valid;
        private int room;

        Numbers(int room, IntPredicate valid) {
            this.room = room;
            this.valid = valid;
        }

        void addAll(ByteBuffer numbers) throws GarbledReplyException {
            while (numbers.hasRemaining()) {
                int number = numbers.getInt();
                require(room-- > 0, "more states than the budget allows");
                require(valid.test(number), "a state or call that the problem does not have");
                all.add(number);
            }
        }
    }
}
