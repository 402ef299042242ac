package frontier.judge;

import frontier.domain.Space;
import frontier.search.BestFirst;
import frontier.search.Bidirectional;
import frontier.search.SearchResult;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Computes each problem's reference results once, however many tasks and submissions use it. Thread-safe. */
public final class References {
    /**
     * What the reference algorithms found on one problem.
     *
     * @param optimalCost -1 where there is no path
     * @param expansions by algorithm; those that do not apply are left out
     */
    public record Reference(double optimalCost, Map<String, Long> expansions) {}

    private final Map<Space, Reference> known = new ConcurrentHashMap<>();

    public Reference of(Space space) {
        return known.computeIfAbsent(space, References::compute);
    }

    private static Reference compute(Space space) {
        Map<String, Long> expansions = new LinkedHashMap<>();
        expansions.put("astar", BestFirst.aStar(space).expansions());
        if (space.goal() != Space.NO_STATE) {
            expansions.put("biastar", Bidirectional.biAStar(space).expansions());
            expansions.put("mm", Bidirectional.mm(space).expansions());
        }
        // The one that trusts no heuristic gives the cost.
        SearchResult dijkstra = BestFirst.dijkstra(space);
        expansions.put("dijkstra", dijkstra.expansions());
        return new Reference(dijkstra.cost(), Collections.unmodifiableMap(expansions));
    }
}
