package frontier.engine.extension;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/**
 * A problem as it is drawn. Each type has a painter of its name in {@code static/explore/scene.js}, which serves any
 * domain. A state is drawn from a few numbers, its <em>pose</em>.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "painter")
public sealed interface Picture {
    /**
     * A pose is a cell's number, followed on a tour by the cells of the goals that are left.
     *
     * @param terrain for each cell, {@code #} if it is blocked, {@code ~} if it is rough, or else a dot
     * @param upward whether rows count from the bottom
     * @param walker whether a figure walks the path, in place of letters at its ends
     * @param tour whether it eats each goal that it passes, and must have them all
     */
    record Cells(
            int width, String terrain, int start, List<Integer> goals, boolean upward, boolean walker, boolean tour)
            implements Picture {}

    /** A pose is a vertex's number. */
    record Graph(List<Vertex> vertices, List<Edge> edges, int start) implements Picture {}

    record Vertex(String name, boolean goal, double toGoal, double toStart) {}

    record Edge(int from, int to, double cost) {}

    /** A pose is the tiles, row by row, and a state's place is that of its blank. */
    record Tiles(int columns, List<Integer> start, List<Integer> goal) implements Picture {}
}
