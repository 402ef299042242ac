package frontier.catalog.algorithms.bestfirst;

import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.report.TieRange;
import frontier.engine.reference.TieRanges;
import frontier.search.Priority;
import frontier.search.SearchResult;
import frontier.search.SearchSide;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.Side;
import java.util.Optional;

/** The one-way best-first references. Each tests for the goal on taking it from OPEN. */
public final class BestFirst {
    /** The cost that it gives is the fewest steps. */
    public static final ReferenceAlgorithm BFS = new ReferenceAlgorithm(
            BestFirstRules.BFS,
            "bfs",
            "BFS",
            (space, weight, ties, most) ->
                    run(new SearchSide(space, Side.FORWARD, Priority.G, Ties.FIFO, state -> 0, true), most),
            (search, problem, reference) -> levels(problem, reference));

    public static final ReferenceAlgorithm GREEDY = new ReferenceAlgorithm(
            BestFirstRules.GREEDY,
            "Greedy",
            (space, weight, ties, most) ->
                    run(new SearchSide(space, Side.FORWARD, Priority.H, ties).keepingFirstPaths(), most));

    /** Dijkstra's algorithm (1959). It ignores the heuristic, so it is right whatever that is. */
    public static final ReferenceAlgorithm UCS = new ReferenceAlgorithm(
            BestFirstRules.UCS,
            "dijkstra",
            "Dijkstra",
            (space, weight, ties, most) ->
                    run(new SearchSide(space, Side.FORWARD, Priority.G, ties, state -> 0, false), most),
            contour(Priority.G));

    /** Weighted A* (Pohl, 1970), whose path costs at most the weight times the cheapest. */
    public static final ReferenceAlgorithm WASTAR = new ReferenceAlgorithm(
            BestFirstRules.WASTAR,
            "WA*",
            (space, weight, ties, most) ->
                    run(new SearchSide(space, Side.FORWARD, Priority.weighted(weight), ties), most));

    /**
     * A* (Hart, Nilsson and Raphael, 1968). It needs an admissible heuristic. With an inconsistent one it reopens
     * states, which can take exponential time on a contrived graph.
     */
    public static final ReferenceAlgorithm ASTAR = new ReferenceAlgorithm(
            BestFirstRules.ASTAR,
            "astar",
            "A*",
            (space, weight, ties, most) -> WASTAR.search(space, 1, ties, most),
            contour(Priority.F));

    private BestFirst() {}

    private static SearchResult run(SearchSide search, long most) {
        return search.findGoal(() -> search.expansions() >= most);
    }

    private static ReferenceAlgorithm.TieRule contour(Priority priority) {
        return (search, problem, reference) -> TieRanges.keys(
                        problem, Side.FORWARD, priority, false, true, reference.bound())
                .map(keys -> new TieRange(TieRanges.below(keys, reference.bound()), keys.length));
    }

    /** It may stop on generating a goal, with the first state of the level before, or take all of the goal's level. */
    private static Optional<TieRange> levels(Definition problem, ReferenceResult reference) {
        double depth = Double.isFinite(reference.bound()) ? reference.fewestSteps() : reference.bound();
        return TieRanges.keys(problem, Side.FORWARD, Priority.G, true, true, depth)
                .map(keys -> new TieRange(Math.min(keys.length, TieRanges.below(keys, depth - 1) + 1), keys.length));
    }
}
