package frontier.search;

import frontier.domain.Side;
import frontier.domain.Space;

/** The one-way references. The goal is tested on removal from OPEN and is not counted as expanded. */
public final class BestFirst {
    private BestFirst() {}

    /** Dijkstra's algorithm (1959). It ignores the heuristic, so it is right whatever that is. */
    public static SearchResult dijkstra(Space space) {
        return search(space, Priority.G);
    }

    /**
     * A* (Hart, Nilsson and Raphael, 1968). It needs an admissible heuristic. With an inconsistent one it reopens
     * states, which can take exponential time on a contrived graph.
     */
    public static SearchResult aStar(Space space) {
        return search(space, Priority.F);
    }

    private static SearchResult search(Space space, Priority priority) {
        Front front = new Front(space, Side.FORWARD, priority);
        while (!front.isExhausted() && !space.isGoal(front.next())) {
            front.expandNext(null);
        }
        return new SearchResult(front.isExhausted() ? SearchResult.NO_PATH : front.nextG(), front.expansions());
    }
}
