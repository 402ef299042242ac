package frontier.catalog.algorithms.bidirectional;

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
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;

/**
 * The two-way references. Each expands the least priority of either side (ties to the larger g, then forward) and notes
 * a meeting when a state is generated. Each needs one goal, and all but Bi-BS need two admissible heuristics.
 */
public final class Bidirectional {
    private static final Priority P = Priority.meetInTheMiddle(0);

    /** Dijkstra's algorithm from both ends, which stops when the best path costs no more than the sum of the least g. */
    public static final ReferenceAlgorithm BIBS = new ReferenceAlgorithm(
            BidirectionalRules.BIBS,
            "Bi-BS",
            (space, weight, ties, most) -> search(
                    space,
                    side -> new SearchSide(space, side, Priority.G, Ties.DEEPER, state -> 0, false),
                    Double::sum,
                    most));

    /**
     * Bi-A* (Pohl, 1971), which stops when the best path costs no more than either side's least f. Its sides often pass
     * through each other, so it can expand twice what A* does.
     */
    public static final ReferenceAlgorithm BIASTAR = new ReferenceAlgorithm(
                    BidirectionalRules.BIASTAR,
                    "Bi-A*",
                    (space, weight, ties, most) -> search(space, Priority.F, Math::max, most))
            .withTies(Bidirectional::untilOneSideEnds);

    /**
     * MM (Holte, Felner, Sharon and Sturtevant, 2016) with its simple rule: stop when the best path costs no more than
     * both sides' least priority.
     */
    public static final ReferenceAlgorithm MM = new ReferenceAlgorithm(
                    BidirectionalRules.MM, "MM", (space, weight, ties, most) -> search(space, P, Math::min, most))
            .withTies(Bidirectional::untilBothSidesEnd);

    private Bidirectional() {}

    private static SearchResult search(Space space, Priority priority, DoubleBinaryOperator bound, long most) {
        return search(space, side -> new SearchSide(space, side, priority, Ties.DEEPER), bound, most);
    }

    private static SearchResult search(
            Space space, Function<Side, SearchSide> sides, DoubleBinaryOperator bound, long most) {
        SearchSide forward = sides.apply(Side.FORWARD);
        SearchSide backward = sides.apply(Side.BACKWARD);
        double best = space.start() == space.goal() ? 0 : Double.POSITIVE_INFINITY;
        while (best > bound.applyAsDouble(forward.leastKey(), backward.leastKey())) {
            if (Double.isInfinite(best) && (forward.isExhausted() || backward.isExhausted())) {
                break; // One side has seen all that it can reach, and the other's root was not there.
            }
            if (forward.expansions() + backward.expansions() >= most) {
                return new SearchResult(SearchResult.GAVE_UP, most);
            }
            boolean goForward = forward.leastKey() == backward.leastKey()
                    ? forward.g(forward.next()) >= backward.g(backward.next())
                    : forward.leastKey() < backward.leastKey();
            best = Math.min(best, goForward ? forward.expandNext(backward) : backward.expandNext(forward));
        }
        return new SearchResult(
                Double.isInfinite(best) ? SearchResult.NO_PATH : best, forward.expansions() + backward.expansions());
    }

    /** Without a path, the count depends on how soon a solver notices that one side has run out. */
    private static Optional<TieRange> range(
            Definition problem, Priority priority, double optimum, ToLongBiFunction<double[], double[]> least) {
        if (Double.isInfinite(optimum)) {
            return Optional.empty();
        }
        Function<Side, Optional<double[]>> keys =
                side -> TieRanges.keys(problem, side, priority, false, false, optimum);
        return keys.apply(Side.FORWARD)
                .flatMap(forward -> keys.apply(Side.BACKWARD)
                        .map(backward ->
                                new TieRange(least.applyAsLong(forward, backward), forward.length + backward.length)));
    }

    /** Bi-A* stops once one side has no f left below the optimum. Unless it may choose sides, the other has kept pace. */
    private static Optional<TieRange> untilOneSideEnds(Search search, Definition problem, ReferenceResult reference) {
        ToLongBiFunction<double[], double[]> toEnd = (own, other) -> {
            int needed = TieRanges.below(own, reference.bound());
            return needed + (search.anySide() || needed == 0 ? 0L : TieRanges.below(other, own[needed - 1]));
        };
        return range(
                problem,
                Priority.F,
                reference.bound(),
                (a, b) -> Math.min(toEnd.applyAsLong(a, b), toEnd.applyAsLong(b, a)));
    }

    private static Optional<TieRange> untilBothSidesEnd(Search search, Definition problem, ReferenceResult reference) {
        double optimum = reference.bound();
        return search.anySide()
                ? Optional.empty()
                : range(problem, P, optimum, (a, b) -> TieRanges.below(a, optimum) + TieRanges.below(b, optimum));
    }
}
