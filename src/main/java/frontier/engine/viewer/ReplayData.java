package frontier.engine.viewer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the viewer shows of one instance. {@code static/explore/types.js} describes the same to the browser.
 *
 * @param algorithm the key of the algorithm that orders the searches
 * @param weight what that multiplies h by
 * @param reference null where no reference finishes in time
 * @param faultAt the expansion to open at, or -1 for the end
 * @param heat for a heuristic on a grid
 * @param notes what the film leaves out
 */
public record ReplayData(
        Picture world,
        String algorithm,
        double weight,
        boolean judgesHeuristic,
        SearchTimeline yours,
        @Nullable SearchTimeline reference,
        int faultAt,
        List<Mark> marks,
        @Nullable Heat heat,
        List<String> notes) {

    /** A state that the explanation names. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    public record Mark(int[] pose, String state, String label) {}

    /** Some cells, each with a heuristic's estimate and its true distance to the goal. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    public record Heat(int[] cell, float[] estimate, float[] distance) {}
}
