package frontier.engine.viewer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One search and its path.
 *
 * @param allCalls the expansions that it made, of which {@code calls} may be only the first
 * @param edits where a state is drawn as rows of characters
 */
public record SearchTimeline(
        String title,
        long allCalls,
        Calls calls,
        Reaches reaches,
        List<int[]> path,
        @Nullable PoseEdits edits) {
    /** The parent of a call on the start. */
    static final int START = -1;

    /** The parent of a call on the goal, where the backward side begins. */
    static final int GOAL = -2;

    /**
     * The expansions, a column for each property. A whole state is rebuilt from the places along its chain of parents,
     * which is far less to send than every board.
     *
     * @param side 0 forward, 1 backward
     * @param parent the call that the state was reached from, or {@link #START} or {@link #GOAL}
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    public record Calls(int[] place, int[] side, int[] parent, float[] g, float[] h, float[] key) {}

    /**
     * When each side first generated each cell, or on a graph each time that it gave a vertex a new g.
     *
     * @param after the number of expansions made by then
     * @param g on a graph only, as is {@code key}
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    public record Reaches(int[] after, int[] place, int[] side, double[] g, double[] key) {}

    /** A path with no search to show. */
    public static SearchTimeline ofPath(String title, List<int[]> path) {
        int[] none = new int[0];
        Calls calls = new Calls(none, none, none, new float[0], new float[0], new float[0]);
        return new SearchTimeline(
                title, 0, calls, new Reaches(none, none, none, new double[0], new double[0]), path, null);
    }
}
