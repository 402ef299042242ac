package frontier.wire;

import frontier.space.Side;

/** A solver's calls of {@code successors} and {@code predecessors}, in order. */
public final class Trace {
    private final int[] calls;

    /** Wraps calls made by {@link #call}. */
    public Trace(int[] calls) {
        this.calls = calls;
    }

    /** One call, as a number. */
    public static int call(Side side, int state) {
        return state << 1 | side.ordinal();
    }

    public static Side sideOf(int call) {
        return (call & 1) == 0 ? Side.FORWARD : Side.BACKWARD;
    }

    public static int stateOf(int call) {
        return call >> 1;
    }

    /** The array that it wraps. */
    public int[] calls() {
        return calls;
    }

    public int size() {
        return calls.length;
    }

    public Side side(int index) {
        return sideOf(calls[index]);
    }

    public int state(int index) {
        return stateOf(calls[index]);
    }

    /** Whether a call is the same as the one before it. */
    public boolean repeatsPrevious(int index) {
        return index > 0 && calls[index] == calls[index - 1];
    }
}
