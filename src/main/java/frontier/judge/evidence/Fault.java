package frontier.judge.evidence;

import java.util.List;

/**
 * Where to look for the cause of a verdict.
 *
 * @param expansion the expansion at fault, counted from 1, or {@link #AT_THE_END}
 */
public record Fault(int expansion, List<Mark> marks) {
    /** For a fault in the answer or in a heuristic's values, which no one expansion is to blame for. */
    public static final int AT_THE_END = -1;

    public static final Fault NONE = new Fault(AT_THE_END, List.of());

    /** A state that the explanation names, and its part in a few words. */
    public record Mark(int state, String label) {}

    public static Fault at(int expansion, Mark... marks) {
        return new Fault(expansion, List.of(marks));
    }

    public static Fault of(Mark... marks) {
        return at(AT_THE_END, marks);
    }
}
