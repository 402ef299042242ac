package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphSpace;
import frontier.domains.graph.GraphSpace.Edge;
import frontier.domains.graph.GraphSpace.Vertex;
import frontier.engine.judge.report.SmallGraph;
import frontier.engine.judge.trace.SolverRules;
import frontier.search.SearchResult;
import frontier.space.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** What probes need to know of a graph of a few states, and the form in which reports keep one. */
public final class Graphs {
    /** S and G are kept for the ends. */
    private static final String LETTERS = "ABCDEFHIJKLMN";

    private Graphs() {}

    /**
     * The cost from the start to each state or, on the backward side, from each state to a goal. It takes other costs than the
     * graph's own, which is how heuristics are made.
     *
     * @param costOf by an edge's place
     */
    static double[] distances(GraphSpace graph, Side side, IntToDoubleFunction costOf) {
        double[] distances = new double[graph.size()];
        for (int state = 0; state < distances.length; state++) {
            boolean root = side == Side.FORWARD ? state == graph.start() : graph.isGoal(state);
            distances[state] = root ? 0 : Double.POSITIVE_INFINITY;
        }
        List<Edge> edges = graph.edges();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                double cost = distances[edge.tail(side)] + costOf.applyAsDouble(i);
                if (cost < distances[edge.head(side)]) {
                    distances[edge.head(side)] = cost;
                    changed = true;
                }
            }
        }
        return distances;
    }

    static double cheapest(GraphSpace graph) {
        return distances(graph, Side.BACKWARD, i -> graph.edges().get(i).cost())[graph.start()];
    }

    static double fewestSteps(GraphSpace graph) {
        return distances(graph, Side.BACKWARD, i -> 1)[graph.start()];
    }

    static boolean isSolvable(GraphSpace graph) {
        return Double.isFinite(fewestSteps(graph));
    }

    static SolverRules.Optimum optimum(GraphSpace graph) {
        return isSolvable(graph)
                ? new SolverRules.Optimum(cheapest(graph), (int) fewestSteps(graph))
                : new SolverRules.Optimum(SearchResult.NO_PATH, (int) SearchResult.NO_PATH);
    }

    /**
     * The graph without the states that nothing names. Its edges are listed outward from the start, and its states are
     * numbered as they would be if set.yaml listed it, so a copy there gives a solver the same hash codes.
     */
    static GraphSpace tidy(List<Vertex> vertices, List<Edge> edges, int start) {
        List<Integer> order = new ArrayList<>(List.of(start));
        for (int state = 0; state < vertices.size(); state++) {
            if (vertices.get(state).goal()) {
                place(order, state);
            }
        }
        List<Edge> moved = new ArrayList<>();
        for (Edge edge : outward(edges, start)) {
            moved.add(new Edge(place(order, edge.from()), place(order, edge.to()), edge.cost()));
        }
        List<Vertex> named = new ArrayList<>();
        int goals = 0;
        int others = 0;
        for (int state : order) {
            Vertex old = vertices.get(state);
            String name = state == start ? "S" : old.goal() ? (++goals == 1 ? "G" : "G" + goals) : name(others++);
            named.add(new Vertex(name, old.goal(), old.toGoal(), old.toStart()));
        }
        return new GraphSpace(named, moved, 0);
    }

    private static String name(int place) {
        int round = place / LETTERS.length();
        return LETTERS.charAt(place % LETTERS.length()) + (round == 0 ? "" : String.valueOf(round + 1));
    }

    /** Each state's moves stay in their order. */
    private static List<Edge> outward(List<Edge> edges, int start) {
        List<Edge> ordered = new ArrayList<>();
        List<Integer> reached = new ArrayList<>(List.of(start));
        for (int next = 0; ordered.size() < edges.size(); next++) {
            for (int i = 0; next == reached.size(); i++) {
                place(reached, edges.get(i).from());
            }
            for (Edge edge : edges) {
                if (edge.from() == reached.get(next)) {
                    ordered.add(edge);
                    place(reached, edge.to());
                }
            }
        }
        return ordered;
    }

    private static int place(List<Integer> order, int state) {
        if (!order.contains(state)) {
            order.add(state);
        }
        return order.indexOf(state);
    }

    static SmallGraph toReport(GraphSpace graph) {
        return new SmallGraph(
                graph.vertices().stream()
                        .map(one -> new SmallGraph.State(one.name(), one.goal(), one.toGoal(), one.toStart()))
                        .toList(),
                graph.edges().stream()
                        .map(one ->
                                new SmallGraph.Move(graph.describe(one.from()), graph.describe(one.to()), one.cost()))
                        .toList());
    }

    /** The problem that a report's counterexample was run on. */
    public static GraphSpace fromReport(SmallGraph graph) {
        List<String> names = graph.states().stream().map(SmallGraph.State::name).toList();
        return new GraphSpace(
                graph.states().stream()
                        .map(one -> new Vertex(one.name(), one.goal(), one.toGoal(), one.toStart()))
                        .toList(),
                graph.edges().stream()
                        .map(one -> new Edge(names.indexOf(one.from()), names.indexOf(one.to()), one.cost()))
                        .toList(),
                0);
    }
}
