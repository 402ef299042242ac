package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A depth-limited search with the usual slip: it never expands a state twice, and so can miss a goal within its limit. */
final class VisitedSet {
    private final GraphSpace graph;
    private final List<GraphSpace.Edge> edges;
    private int visited;

    private VisitedSet(GraphSpace graph, boolean lastFirst) {
        this.graph = graph;
        edges = new ArrayList<>(graph.edges());
        if (lastFirst) {
            Collections.reverse(edges);
        }
    }

    /** {@code marksEarly} is for one that marks a state as it is generated, rather than as it is expanded. */
    static boolean findsGoal(GraphSpace graph, int limit, boolean lastFirst, boolean marksEarly) {
        return new VisitedSet(graph, lastFirst).descend(graph.start(), limit, marksEarly);
    }

    private boolean descend(int state, int movesLeft, boolean marksEarly) {
        if (graph.isGoal(state) || movesLeft == 0) {
            return graph.isGoal(state);
        }
        visited |= 1 << state;
        List<Integer> children = new ArrayList<>();
        for (GraphSpace.Edge edge : edges) {
            if (edge.from() == state && !isVisited(edge.to())) {
                children.add(edge.to());
                visited |= marksEarly ? 1 << edge.to() : 0;
            }
        }
        return children.stream()
                .anyMatch(child -> (marksEarly || !isVisited(child)) && descend(child, movesLeft - 1, marksEarly));
    }

    private boolean isVisited(int state) {
        return (visited >> state & 1) == 1;
    }
}
