package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphSpace;
import frontier.search.Costs;
import frontier.space.Side;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Finds keys that differ only by the rounding of costs such as 1.2 and 1.4. A solver that takes them for equal is as right as
 * one that does not, so no probe may have them.
 */
final class NearTies {
    private static final double NEAR = 1e-6;

    /** Sums of multiples of this are exact, and differ by at least as much. */
    private static final double EXACT_GRAIN = 0x1p-10;

    private NearTies() {}

    static boolean areIn(GraphSpace graph) {
        if (graph.edges().stream().allMatch(edge -> edge.cost() % EXACT_GRAIN == 0)
                && graph.vertices().stream().allMatch(one -> (one.toGoal() + one.toStart()) % EXACT_GRAIN == 0)) {
            return false;
        }
        NavigableSet<Double> keys = new TreeSet<>();
        collect(graph, Side.FORWARD, graph.start(), 0, 0, keys);
        if (graph.goal() >= 0) {
            collect(graph, Side.BACKWARD, graph.goal(), 0, 0, keys);
        }
        return keys.stream().anyMatch(key -> {
            Double next = keys.higher(key);
            return next != null && !Costs.atMost(next, key) && next - key < NEAR * next;
        });
    }

    /** The g, f and 2g along every path that visits no state twice. */
    private static void collect(
            GraphSpace graph, Side side, int state, double g, int visited, NavigableSet<Double> keys) {
        keys.add(g);
        keys.add(2 * g);
        keys.add(g + graph.estimate(side, state));
        for (GraphSpace.Edge edge : graph.edges()) {
            if (edge.tail(side) == state && edge.head(side) != state && (visited >> edge.head(side) & 1) == 0) {
                collect(graph, side, edge.head(side), g + edge.cost(), visited | 1 << state, keys);
            }
        }
    }
}
