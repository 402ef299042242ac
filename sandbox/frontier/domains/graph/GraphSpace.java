package frontier.domains.graph;

import frontier.space.Definition;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A directed graph, written out in full, with a table for each heuristic. */
public final class GraphSpace implements Space, Definition {

    /** A state: its name, whether it is a goal, and its two estimates. */
    public record Vertex(String name, boolean goal, double toGoal, double toStart) {}

    /** A move between two states, given by their places in the list of vertices. */
    public record Edge(int from, int to, double cost) {}

    private final List<Vertex> vertices;
    private final List<Edge> edges;
    private final int start;
    private final int goal;
    private final double leastStepCost;
    private final Map<Integer, List<Edge>> leaving;
    private final Map<Integer, List<Edge>> entering;

    /** Makes a graph whose moves come in the order of {@code edges}. */
    public GraphSpace(List<Vertex> vertices, List<Edge> edges, int start) {
        this.vertices = List.copyOf(vertices);
        this.edges = List.copyOf(edges);
        this.start = start;
        int[] goals = IntStream.range(0, vertices.size())
                .filter(state -> vertices.get(state).goal())
                .toArray();
        goal = goals.length == 1 ? goals[0] : NO_STATE;
        leastStepCost = edges.stream().mapToDouble(Edge::cost).min().orElse(0);
        leaving = edges.stream().collect(Collectors.groupingBy(Edge::from));
        entering = edges.stream().collect(Collectors.groupingBy(Edge::to));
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
        boolean forward = side == Side.FORWARD;
        List<Edge> around = (forward ? leaving : entering).getOrDefault(state, List.of());
        out.clear(around.stream()
                .map(edge -> describe(edge.from()) + "->" + describe(edge.to()))
                .toList());
        for (int i = 0; i < around.size(); i++) {
            Edge edge = around.get(i);
            out.add(forward ? edge.to() : edge.from(), i, edge.cost());
        }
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
