package frontier.search;

import frontier.space.Side;
import frontier.space.Space;

/** The one-way best-first references. Each tests for the goal on removal from OPEN, and gives up after {@code most} expansions. */
public record BestFirst(Ties ties, long most) {
    public static final BestFirst USUAL = new BestFirst(Ties.DEEPER, Long.MAX_VALUE);

    /** Dijkstra's algorithm (1959). It ignores the heuristic, so it is right whatever that is. */
    public SearchResult dijkstra(Space space) {
        return run(new SearchSide(space, Side.FORWARD, Priority.G, ties, state -> 0, false));
    }

    /** Breadth-first search. The cost that it gives is the fewest steps. */
    public SearchResult breadthFirst(Space space) {
        return run(new SearchSide(space, Side.FORWARD, Priority.G, Ties.FIFO, state -> 0, true));
    }

    /**
     * A* (Hart, Nilsson and Raphael, 1968). It needs an admissible heuristic. With an inconsistent one it reopens
     * states, which can take exponential time on a contrived graph.
     */
    public SearchResult aStar(Space space) {
        return weighted(space, 1);
    }

    /** Weighted A* (Pohl, 1970), whose path costs at most {@code weight} times the cheapest. */
    public SearchResult weighted(Space space, double weight) {
        return run(new SearchSide(space, Side.FORWARD, Priority.weighted(weight), ties));
    }

    /** Greedy best-first search, which promises nothing about its path. */
    public SearchResult greedy(Space space) {
        return run(new SearchSide(space, Side.FORWARD, Priority.H, ties).keepingFirstPaths());
    }

    private SearchResult run(SearchSide search) {
        return search.findGoal(() -> search.expansions() >= most);
    }
}
