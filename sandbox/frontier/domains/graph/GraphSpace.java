package frontier.domains.graph;

import frontier.space.Definition;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A directed graph, written out in full, with a table for each heuristic. */
public final class GraphSpace implements Space, Definition {

    /** A state: its name, whether it is a goal, and its two estimates. */
    public record Vertex(String name, boolean goal, double toGoal, double toStart) {}

    /** A move between two states, given by their places in the list of vertices. */
    public record Edge(int from, int to, double cost) {
        /** The end that a side's search follows it from. */
        public int tail(Side side) {
            return side == Side.FORWARD ? from : to;
        }

        public int head(Side side) {
            return side == Side.FORWARD ? to : from;
        }
    }

    private final List<Vertex> vertices;
    private final List<Edge> edges;
    private final int start;
    private final int goal;
    private final double leastStepCost;

    /** By side, the place of each state's first edge, and after those, of each edge's next one. -1 ends a list. */
    private final int[][] links = new int[2][];

    /** By the edges' places. They are written only when asked for. */
    private final List<String> actions = new AbstractList<>() {
        @Override
        public String get(int place) {
            return describe(edges.get(place).from()) + "->"
                    + describe(edges.get(place).to());
        }

        @Override
        public int size() {
            return edges.size();
        }
    };

    /** Makes a graph whose moves come in the order of {@code edges}. */
    public GraphSpace(List<Vertex> vertices, List<Edge> edges, int start) {
        this.vertices = List.copyOf(vertices);
        this.edges = List.copyOf(edges);
        this.start = start;
        int goals = 0;
        int last = NO_STATE;
        for (int state = 0; state < vertices.size(); state++) {
            if (isGoal(state)) {
                goals++;
                last = state;
            }
        }
        goal = goals == 1 ? last : NO_STATE;
        double least = edges.isEmpty() ? 0 : Double.POSITIVE_INFINITY;
        for (Edge edge : edges) {
            least = Math.min(least, edge.cost());
        }
        leastStepCost = least;
        for (Side side : Side.values()) {
            int[] next = new int[vertices.size() + edges.size()];
            Arrays.fill(next, -1);
            for (int place = edges.size() - 1; place >= 0; place--) {
                int state = this.edges.get(place).tail(side);
                next[vertices.size() + place] = next[state];
                next[state] = place;
            }
            links[side.ordinal()] = next;
        }
    }

    @Override
    public Space open() {
        return this;
    }

    @Override
    public Object setting() {
        return this;
    }

    @Override
    public GraphRules rules() {
        return new GraphRules();
    }

    @Override
    public long heapBytes(Predicate<Object> isNew) {
        return 60L * (vertices.size() + edges.size());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GraphSpace that
                && start == that.start
                && vertices.equals(that.vertices)
                && edges.equals(that.edges);
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, vertices, edges);
    }

    public List<Vertex> vertices() {
        return vertices;
    }

    public List<Edge> edges() {
        return edges;
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public boolean isGoal(int state) {
        return vertices.get(state).goal();
    }

    @Override
    public int goal() {
        return goal;
    }

    @Override
    public int size() {
        return vertices.size();
    }

    @Override
    public void expand(Side side, int state, Moves out) {
        int[] next = links[side.ordinal()];
        out.clear(actions);
        for (int place = next[state]; place >= 0; place = next[vertices.size() + place]) {
            Edge edge = edges.get(place);
            out.add(edge.head(side), place, edge.cost());
        }
    }

    @Override
    public boolean actionsNameStates() {
        return true;
    }

    @Override
    public double estimate(Side side, int state) {
        Vertex vertex = vertices.get(state);
        return side == Side.FORWARD ? vertex.toGoal() : vertex.toStart();
    }

    @Override
    public double leastStepCost() {
        return leastStepCost;
    }

    @Override
    public String describe(int state) {
        return vertices.get(state).name();
    }
}
