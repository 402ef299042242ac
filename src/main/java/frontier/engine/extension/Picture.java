package frontier.engine.extension;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import frontier.api.Point;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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

    /**
     * A graph of any size, drawn as a map. A pose is a vertex's number.
     *
     * @param layOut makes the layout, which can be large; null for a page that fetches that once for many pictures
     */
    record Network(@JsonIgnore @Nullable Supplier<Layout> layOut, int start, List<Integer> goals) implements Picture {
        @JsonProperty
        public @Nullable Layout layout() {
            return layOut == null ? null : layOut.get();
        }

        public Network withoutLayout() {
            return new Network(null, start, goals);
        }
    }

    /**
     * Each vertex's place, from (0, 0) at the top left, and the lines between them.
     *
     * @param names empty where the vertices are named by counting from {@code firstName}
     * @param ground what the vertices stand on, if anything
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    record Layout(
            int[] x,
            int[] y,
            List<String> names,
            int firstName,
            Links twoWay,
            Links oneWay,
            @Nullable Ground ground) {
        /** The longer side of a picture, in the whole units that keep its description short. */
        public static final int SIDE = 1_000_000;
    }

    /**
     * Polygons, in the units of a layout.
     *
     * @param firstCorners where each polygon begins among the corners, and after those where the last one ends
     * @param walls the corners at which an edge begins that cannot be crossed
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    record Ground(Frame frame, int[] firstCorners, int[] x, int[] y, int[] walls) {}

    /** Turns a problem's own points, whose y grows upward, into the units of a layout. */
    record Frame(double left, double top, double scale) {
        public int x(Point point) {
            return (int) Math.round((point.x() - left) * scale);
        }

        public int y(Point point) {
            return (int) Math.round((top - point.y()) * scale);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    record Links(int[] from, int[] to, double[] cost) {}

    /** Gathers links. */
    record Lines(IntStream.Builder from, IntStream.Builder to, DoubleStream.Builder cost) {
        public Lines() {
            this(IntStream.builder(), IntStream.builder(), DoubleStream.builder());
        }

        public void add(int tail, int head, double price) {
            from.add(tail);
            to.add(head);
            cost.add(price);
        }

        public Links build() {
            return new Links(
                    from.build().toArray(), to.build().toArray(), cost.build().toArray());
        }
    }

    /** A state is drawn as rows of characters, and its pose is their code points, line breaks included. */
    record Rows(String start) implements Picture {}

    /** A pose is the tiles, row by row, and a state's place is that of its blank. */
    record Tiles(int columns, List<Integer> start, List<Integer> goal) implements Picture {}
}
