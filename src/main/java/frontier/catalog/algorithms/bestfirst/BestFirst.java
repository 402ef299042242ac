package frontier.catalog.algorithms.bestfirst;

import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.report.TieRange;
import frontier.engine.problemset.Search;
import frontier.engine.reference.TieRanges;
import frontier.search.Priority;
import frontier.search.SearchResult;
import frontier.search.SearchSide;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.Side;
import frontier.space.Space;
import java.util.Optional;

/** The one-way best-first references. Each tests for the goal on taking it from OPEN. */
public final class BestFirst {
    /** The cost that it gives is the fewest steps. */
    public static final ReferenceAlgorithm BFS =
            new ReferenceAlgorithm(BestFirstRules.BFS, "BFS", BestFirst::byDepth).withTies(BestFirst::levels);

    public static final ReferenceAlgorithm GREEDY =
            new ReferenceAlgorithm(BestFirstRules.GREEDY, "Greedy", BestFirst::byH);

    /** Dijkstra's algorithm (1959). It ignores the heuristic, so it is right whatever that is. */
    public static final ReferenceAlgorithm UCS =
            new ReferenceAlgorithm(BestFirstRules.UCS, "dijkstra", "Dijkstra", BestFirst::byG, contour(Priority.G));

    /**
     * A* (Hart, Nilsson and Raphael, 1968). It needs an admissible heuristic. With an inconsistent one it reopens
     * states, which can take exponential time on a contrived graph.
     */
    public static final ReferenceAlgorithm ASTAR =
            new ReferenceAlgorithm(BestFirstRules.ASTAR, "A*", BestFirst::byF).withTies(contour(Priority.F));

    /** Weighted A* (Pohl, 1970), whose path costs at most the weight times the cheapest. */
    public static final ReferenceAlgorithm WASTAR =
            new ReferenceAlgorithm(BestFirstRules.WASTAR, "WA*", BestFirst::byF);

    private BestFirst() {}

    private static SearchResult byDepth(Space space, double weight, Ties ties, long most) {
        return new SearchSide(space, Side.FORWARD, Priority.G, Ties.FIFO, state -> 0, true).findGoal(most);
    }

    private static SearchResult byG(Space space, double weight, Ties ties, long most) {
        return new SearchSide(space, Side.FORWARD, Priority.G, ties, state -> 0, false).findGoal(most);
    }

    private static SearchResult byH(Space space, double weight, Ties ties, long most) {
        return new SearchSide(space, Side.FORWARD, Priority.H, ties)
                .keepingFirstPaths()
                .findGoal(most);
    }

    private static SearchResult byF(Space space, double weight, Ties ties, long most) {
        return new SearchSide(space, Side.FORWARD, Priority.weighted(weight), ties).findGoal(most);
    }

    private static ReferenceAlgorithm.TieRule contour(Priority priority) {
        return (search, problem, reference) -> TieRanges.keys(
                        problem, Side.FORWARD, priority, false, true, reference.bound())
                .map(keys -> new TieRange(TieRanges.below(keys, reference.bound()), keys.length));
    }

    /** It may stop on generating a goal, with the first state of the level before, or take all of the goal's level. */
    private static Optional<TieRange> levels(Search search, Definition problem, ReferenceResult reference) {
        double depth = Double.isFinite(reference.bound()) ? reference.fewestSteps() : reference.bound();
        return TieRanges.keys(problem, Side.FORWARD, Priority.G, true, true, depth)
                .map(keys -> new TieRange(Math.min(keys.length, TieRanges.below(keys, depth - 1) + 1), keys.length));
    }
}
