package frontier.catalog.algorithms.bestfirst;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Algorithm.Priorities;
import frontier.engine.problemset.Algorithm.Promise;
import frontier.engine.problemset.Algorithm.Trait;
import frontier.search.Priority;
import java.util.List;

/** What the one-way best-first searches promise, and how each orders OPEN. */
public final class BestFirstRules {
    public static final Algorithm BFS = new Algorithm("bfs", "breadth-first search", Promise.FEWEST_STEPS)
            .orderedBy(Priorities.G, "depth", "depth")
            .asking("Is OPEN a queue, first in and first out");

    public static final Algorithm GREEDY = new Algorithm("greedy", "greedy best-first search", Promise.NONE)
            .orderedBy((weight, step) -> List.of(Priority.H), "h", "g", "h");

    public static final Algorithm UCS =
            new Algorithm("ucs", "uniform-cost search (Dijkstra's algorithm)", Promise.CHEAPEST);

    public static final Algorithm ASTAR = new Algorithm("astar", "A*", Promise.CHEAPEST, Trait.KEEPS_PEAK)
            .orderedBy(Priorities.F, "g + h", "g", "h", "f");

    public static final Algorithm WASTAR = new Algorithm("wastar", "weighted A*", Promise.BOUNDED)
            .orderedBy((weight, step) -> List.of(Priority.weighted(weight)), "g + %sh", "g", "h", "f");

    public static final Algorithm ANY = new Algorithm("any", "any optimal search", Promise.CHEAPEST, Trait.ANY_ORDER)
            .orderedBy(Priorities.F, "g + h", "g", "h", "f");

    private BestFirstRules() {}
}
