package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphSpace;
import frontier.domains.graph.GraphSpace.Edge;
import frontier.domains.graph.GraphSpace.Vertex;
import frontier.engine.problemset.Search;
import java.util.ArrayList;
import java.util.List;

/**
 * A one-way corridor before a probe's start. A limit on depth is written into a solver, and a graph of a few states would
 * never reach it. So probes are chosen for a low limit, and the corridor uses up the rest.
 */
record LeadIn(int length) {
    private static final int LOW_LIMIT = 4;

    /** A longer one would make a counterexample that no one could read. */
    private static final int LONGEST = 36;

    static LeadIn of(Search search) {
        int length = search.depth() - LOW_LIMIT;
        return new LeadIn(length > LONGEST ? 0 : Math.max(0, length));
    }

    /** The search as it is once it has passed the corridor. */
    Search after(Search search) {
        return length == 0 ? search : search.withWeight(search.depth() - length);
    }

    GraphSpace before(GraphSpace probe) {
        if (length == 0 || probe.edges().isEmpty() || probe.isGoal(probe.start())) {
            return probe;
        }
        List<Vertex> vertices = new ArrayList<>(probe.vertices());
        List<Edge> edges = new ArrayList<>(probe.edges());
        int start = probe.start();
        for (int i = 0; i < length; i++) {
            edges.add(new Edge(vertices.size(), start, probe.edges().get(0).cost()));
            start = vertices.size();
            vertices.add(probe.vertices().get(probe.start()));
        }
        return Graphs.tidy(vertices, edges, start);
    }
}
