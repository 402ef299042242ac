package frontier.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.space.Side;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** Sends a runner's replies. Its buffers are made up front, so that it still works when the heap is full. */
public final class ReplyWriter {
    private static final int MOST_TEXT_CHARS = 4000;

    private final OutputStream out;
    private final ByteBuffer calls = newBuffer();
    private final ByteBuffer values = newBuffer();
    private final ByteBuffer other = newBuffer();

    public ReplyWriter(OutputStream out) {
        this.out = new BufferedOutputStream(out);
    }

    private static ByteBuffer newBuffer() {
        return ByteBuffer.allocate(Frame.HEADER_BYTES + Frame.MOST_BYTES).position(Frame.HEADER_BYTES);
    }

    public void ready() {
        send(Frame.READY, other);
    }

    public void unable(String reason) {
        send(Frame.UNABLE, other.put(capped(reason)));
    }

    public void call(Side side, int state) {
        putNumber(Frame.CALLS, calls, Trace.call(side, state));
    }

    public void value(double estimate) {
        if (!values.hasRemaining()) {
            send(Frame.VALUES, values);
        }
        values.putDouble(estimate);
    }

    public void name(String action) {
        send(Frame.NAME, other.put(action.getBytes(UTF_8)));
    }

    public void tick() {
        send(Frame.TICK, other);
    }

    /** Sends at most {@link Budget#SHOWN_BYTES} of printed text. */
    public void output(byte[] bytes, int offset, int length) {
        send(Frame.OUTPUT, other.put(bytes, offset, length));
    }

    public void end(Outcome outcome, Usage usage) {
        other.position(Frame.HEADER_BYTES);
        put(
                Frame.USAGE,
                other.putLong(usage.steps())
                        .putLong(usage.peakEstimateSteps())
                        .putLong(usage.loadedBytes())
                        .putLong(usage.digest()));
        put(Frame.VALUES, values);
        put(Frame.CALLS, calls);
        if (outcome instanceof Outcome.Route route) {
            route.states().forEach(state -> putNumber(Frame.STATES, other, state));
            put(Frame.STATES, other);
            send(Frame.ROUTE, other);
        } else if (outcome instanceof Outcome.Cost cost) {
            send(Frame.COST, other.putDouble(cost.value()));
        } else if (outcome instanceof Outcome.Failed failed) {
            send(Frame.FAILED, other.put((byte) failed.cause().ordinal()).put(capped(failed.detail())));
        } else {
            send(Frame.NO_PATH, other);
        }
    }

    private static byte[] capped(String text) {
        return text.substring(0, Math.min(text.length(), MOST_TEXT_CHARS)).getBytes(UTF_8);
    }

    private void putNumber(Frame frame, ByteBuffer buffer, int number) {
        if (!buffer.hasRemaining()) {
            send(frame, buffer);
        }
        buffer.putInt(number);
    }

    private void send(Frame frame, ByteBuffer buffer) {
        put(frame, buffer);
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The frame goes with the next that is sent, so that a short reply wakes the judge only once. */
    private void put(Frame frame, ByteBuffer buffer) {
        int end = buffer.position();
        buffer.position(0).putInt(Frame.MAGIC).put((byte) frame.ordinal()).putShort((short) (end - Frame.HEADER_BYTES));
        try {
            out.write(buffer.array(), buffer.arrayOffset(), end);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
