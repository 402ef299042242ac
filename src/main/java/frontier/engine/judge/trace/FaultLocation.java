package frontier.engine.judge.trace;

import java.util.List;

/**
 * Where to look for the cause of a verdict.
 *
 * @param expansion the expansion at fault, counted from 1, or {@link #AT_THE_END}
 */
public record FaultLocation(int expansion, List<Mark> marks) {
    /** For a fault in the answer or in a heuristic's values, which no one expansion is to blame for. */
    public static final int AT_THE_END = -1;

    public static final FaultLocation NONE = new FaultLocation(AT_THE_END, List.of());

    /** A state that the explanation names, and its part in a few words. */
    public record Mark(int state, String label) {}

    public static FaultLocation at(int expansion, Mark... marks) {
        return new FaultLocation(expansion, List.of(marks));
    }

    public static FaultLocation of(Mark... marks) {
        return at(AT_THE_END, marks);
    }
}
