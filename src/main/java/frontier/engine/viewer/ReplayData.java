package frontier.engine.viewer;

import frontier.engine.extension.Picture;
import frontier.engine.extension.RouteDrawing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the viewer shows of one instance. {@code static/explore/types.js} describes the same to the browser.
 *
 * @param terms the letters of the numbers that matter of a state; the last is that of its key
 * @param reference null where no reference finishes in time
 * @param faultAt the expansion to open at, or -1 for the end
 * @param heat for a heuristic whose states are cells, or vertices of a network
 * @param routes for a task whose answer is a route in the plane, which then has no search or path
 * @param notes what it leaves out
 */
public record ReplayData(
        Picture picture,
        List<String> terms,
        boolean twoWay,
        boolean judgesHeuristic,
        SearchTimeline yours,
        @Nullable SearchTimeline reference,
        int faultAt,
        List<Mark> marks,
        @Nullable Heat heat,
        @Nullable RouteDrawing routes,
        List<String> notes) {

    /** A state that the explanation names. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    public record Mark(int[] pose, String state, String label) {}

    /** Some cells or vertices, each with a heuristic's estimate and its true distance to the goal. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    public record Heat(int[] cell, float[] estimate, float[] distance) {}
}
