package frontier.domains.graph;

import frontier.api.Point;
import frontier.space.Moves;
import frontier.space.Side;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A directed graph from files, which all the instances on it share. It has at least one arc. */
public final class Network {
    private final VertexNames names;
    private final Arcs arcs;

    /** The x and y of each vertex in turn. Empty if it has no coordinates. */
    private final double[] coordinates;

    private final Adjacency forward;
    private final Adjacency backward;
    private final double leastCost;
    private final double scale;
    private final boolean wholeCosts;

    /** For each arc, its place among those out of its tail. */
    private final int[] ranks;

    /** By rank. Names made of an arc's two ends would take a fifth of the time of a student's search. */
    private final List<String> actions;

    /** It keeps the array, which must not be changed afterwards. */
    public Network(VertexNames names, Arcs arcs, double[] coordinates) {
        this.names = names;
        this.arcs = arcs;
        this.coordinates = coordinates;
        forward = new Adjacency(names.size(), arcs, Side.FORWARD);
        backward = new Adjacency(names.size(), arcs, Side.BACKWARD);
        ranks = new int[arcs.size()];
        int[] counted = new int[names.size()];
        Arrays.setAll(ranks, arc -> counted[arcs.from()[arc]]++);
        actions = IntStream.rangeClosed(1, Arrays.stream(counted).max().orElseThrow())
                .mapToObj(number -> "arc " + number)
                .toList();
        double least = Double.POSITIVE_INFINITY;
        double leastRate = Double.POSITIVE_INFINITY;
        boolean whole = true;
        for (int arc = 0; arc < arcs.size(); arc++) {
            double cost = arcs.cost()[arc];
            double length = length(arc);
            least = Math.min(least, cost);
            leastRate = length > 0 ? Math.min(leastRate, cost / length) : leastRate;
            whole &= cost == Math.rint(cost);
        }
        leastCost = least;
        scale = Double.isFinite(leastRate) ? leastRate : 0;
        wholeCosts = whole;
    }

    /** The same network, with every arc also leading back. */
    public Network undirected() {
        return new Network(names, arcs.bothWays(), coordinates);
    }

    public int size() {
        return names.size();
    }

    public VertexNames names() {
        return names;
    }

    public Arcs arcs() {
        return arcs;
    }

    double[] coordinates() {
        return coordinates;
    }

    public boolean hasCoordinates() {
        return coordinates.length > 0;
    }

    public Point point(int vertex) {
        return hasCoordinates() ? new Point(coordinates[2 * vertex], coordinates[2 * vertex + 1]) : new Point(0, 0);
    }

    /** The straight line between an arc's ends. */
    public double length(int arc) {
        return distance(arcs.from()[arc], arcs.to()[arc]);
    }

    private double distance(int from, int to) {
        if (!hasCoordinates()) {
            return 0;
        }
        double dx = coordinates[2 * from] - coordinates[2 * to];
        double dy = coordinates[2 * from + 1] - coordinates[2 * to + 1];
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** The least that any arc costs for a unit of its length, or 0 if none has a length. */
    public double scale() {
        return scale;
    }

    /** The straight line at the least cost for its length. No arc costs less than this, which makes it consistent. */
    double euclidean(int from, int to) {
        return scale * distance(from, to);
    }

    double leastCost() {
        return leastCost;
    }

    boolean hasWholeCosts() {
        return wholeCosts;
    }

    /** How many arcs leave a vertex or, for the backward side, enter it. */
    public int degree(Side side, int vertex) {
        return adjacency(side).degree(vertex);
    }

    /** As {@link frontier.space.Space#expand}. */
    public void expand(Side side, int vertex, Moves out) {
        out.clear(actions);
        adjacency(side).addMoves(vertex, ranks, out);
    }

    private Adjacency adjacency(Side side) {
        return side == Side.FORWARD ? forward : backward;
    }

    long heapBytes() {
        return 28L * arcs.size() + 8L * size() + 8L * coordinates.length + names.heapBytes();
    }
}
