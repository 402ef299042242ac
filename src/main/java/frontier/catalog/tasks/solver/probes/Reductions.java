package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphSpace;
import frontier.domains.graph.GraphSpace.Edge;
import frontier.domains.graph.GraphSpace.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The graphs that are one step simpler than a given one. No step makes a path cheaper, so estimates stay admissible. */
final class Reductions {
    private final GraphSpace graph;
    private final List<GraphSpace> simpler = new ArrayList<>();

    private Reductions(GraphSpace graph) {
        this.graph = graph;
    }

    /** Those that take away most come first. */
    static List<GraphSpace> of(GraphSpace graph) {
        return new Reductions(graph).all();
    }

    private List<GraphSpace> all() {
        for (int state = graph.size() - 1; state > 0; state--) {
            if (state != graph.goal()) {
                withoutState(state);
            }
        }
        for (int state = graph.size() - 1; state > 0; state--) {
            if (!graph.isGoal(state)) {
                bypassing(state);
            }
        }
        for (Edge one : graph.edges()) {
            add(graph.vertices(), without(edge -> edge.equals(one)));
            add(
                    graph.vertices(),
                    without(edge -> joins(edge, one.from(), one.to()) || joins(edge, one.to(), one.from())));
        }
        withVertices(old -> new Vertex(old.name(), old.goal(), 0, old.toStart()));
        withVertices(old -> new Vertex(old.name(), old.goal(), old.toGoal(), 0));
        return simpler.stream().distinct().toList();
    }

    private void withoutState(int state) {
        List<Vertex> vertices = new ArrayList<>(graph.vertices());
        vertices.set(state, new Vertex("", false, 0, 0));
        add(vertices, without(edge -> edge.from() == state || edge.to() == state));
    }

    /** Each way through the state becomes one move. */
    private void bypassing(int state) {
        List<Edge> edges = new ArrayList<>();
        for (Edge in : without(edge -> edge.from() == state)) {
            if (in.to() != state) {
                edges.add(in);
                continue;
            }
            for (Edge out : without(edge -> edge.from() != state || edge.to() == state || edge.to() == in.from())) {
                edges.add(new Edge(in.from(), out.to(), in.cost() + out.cost()));
            }
        }
        add(graph.vertices(), edges);
    }

    private void withVertices(UnaryOperator<Vertex> change) {
        List<Vertex> changed = graph.vertices().stream().map(change).toList();
        if (!changed.equals(graph.vertices())) {
            add(changed, graph.edges());
        }
    }

    private List<Edge> without(Predicate<Edge> gone) {
        return graph.edges().stream().filter(gone.negate()).toList();
    }

    private static boolean joins(Edge edge, int from, int to) {
        return edge.from() == from && edge.to() == to;
    }

    private void add(List<Vertex> vertices, List<Edge> edges) {
        simpler.add(Graphs.tidy(vertices, edges, graph.start()));
    }
}
