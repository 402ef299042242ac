package frontier.catalog.tasks.solver.probes;

import frontier.catalog.tasks.solver.probes.Features.Trait;
import frontier.domains.graph.GraphSpace;
import frontier.domains.graph.GraphSpace.Edge;
import frontier.domains.graph.GraphSpace.Vertex;
import frontier.space.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * A probe in a form that can be changed at random and stay valid. Its heuristics are true distances in a copy whose moves
 * are cheaper, which makes them consistent. State 0 is the start.
 *
 * @param goals a bit for each state
 * @param flattened a bit for each state whose estimates are 0 instead, which can make them inconsistent
 * @param bothWays whether each arc is also a move back
 */
record Sketch(int size, List<Arc> arcs, int goals, int flattened, boolean bothWays) {
    /** A move, and what it costs in the copy for each of the two heuristics. One that is walled is in the copy alone. */
    record Arc(int from, int to, double cost, double toGoal, double toStart, boolean walled) {
        Arc walled(boolean now) {
            return new Arc(from, to, cost, toGoal, toStart, now);
        }
    }

    /** Its states have no names yet. */
    GraphSpace draw(Features shown, boolean twoWaySearch) {
        List<Arc> all = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        for (Arc arc : arcs) {
            all.add(arc);
            edges.add(new Edge(arc.from, arc.to, arc.cost));
            if (bothWays && arc.from != arc.to) {
                all.add(arc);
                edges.add(new Edge(arc.to, arc.from, arc.cost));
            }
        }
        double[] zeros = new double[size];
        GraphSpace blind = new GraphSpace(vertices(zeros, zeros), edges, 0);
        if (!shown.has(Trait.ESTIMATES)) {
            return blind;
        }
        double least = shown.costs().isEmpty() ? 0 : shown.costs().first();
        double[] toGoal = estimates(blind, Side.BACKWARD, i -> all.get(i).toGoal, least);
        double[] toStart = twoWaySearch ? estimates(blind, Side.FORWARD, i -> all.get(i).toStart, least) : zeros;
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).walled) {
                edges.remove(i);
            }
        }
        return new GraphSpace(vertices(toGoal, toStart), edges, 0);
    }

    /** A state from which there is no way gets the greatest of the other estimates, or {@code least}. */
    private double[] estimates(GraphSpace graph, Side side, IntToDoubleFunction costOf, double least) {
        double[] estimates = Graphs.distances(graph, side, costOf);
        double most = least;
        for (double estimate : estimates) {
            most = Double.isFinite(estimate) ? Math.max(most, estimate) : most;
        }
        for (int state = 0; state < size; state++) {
            estimates[state] = (flattened >> state & 1) == 1 ? 0 : Math.min(most, estimates[state]);
        }
        return estimates;
    }

    private List<Vertex> vertices(double[] toGoal, double[] toStart) {
        List<Vertex> vertices = new ArrayList<>();
        for (int state = 0; state < size; state++) {
            vertices.add(new Vertex("", (goals >> state & 1) == 1, toGoal[state], toStart[state]));
        }
        return vertices;
    }
}
