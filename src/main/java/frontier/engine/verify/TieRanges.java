package frontier.engine.verify;

import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.report.TieRange;
import frontier.engine.problemset.Kind;
import frontier.search.Contour;
import frontier.search.Costs;
import frontier.search.Priority;
import frontier.search.SearchResult;
import frontier.space.Definition;
import frontier.space.PackedSpace;
import frontier.space.Side;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToLongBiFunction;

/**
 * Bounds the expansions of an algorithm's textbook form over every way of breaking ties: it must expand each state whose
 * key is below the optimal cost, and may expand those whose key equals it (Dechter and Pearl, 1985).
 */
final class TieRanges {
    /** In spaces of unbounded size, a wider range is not worth counting. */
    private static final long MOST_PACKED_STATES = 200_000;

    private final Definition definition;
    private final double optimum;

    private TieRanges(Definition definition, double optimum) {
        this.definition = definition;
        this.optimum = optimum == SearchResult.NO_PATH ? Double.POSITIVE_INFINITY : optimum;
    }

    /** Nothing where the order is not by a key that only rises, or the states are too many. */
    static Optional<TieRange> of(Kind.Search search, Definition definition, ReferenceResult reference) {
        if (search.reopening() || definition.open().hasBlockedEnd()) {
            return Optional.empty();
        }
        TieRanges ranges = new TieRanges(definition, reference.cheapest());
        return switch (search.algorithm()) {
            case ASTAR -> ranges.oneWay(Priority.F);
            case UCS -> ranges.oneWay(Priority.G);
            case BFS ->
                new TieRanges(
                                definition,
                                reference.cheapest() == SearchResult.NO_PATH
                                        ? SearchResult.NO_PATH
                                        : reference.fewestSteps())
                        .breadthFirst();
            case BIASTAR ->
                ranges.twoWay(
                        Priority.F,
                        (forward, backward) -> ranges.untilOneSideEnds(forward, backward, search.anySide()));
            case MM ->
                search.anySide()
                        ? Optional.empty()
                        : ranges.twoWay(
                                Priority.meetInTheMiddle(0),
                                (forward, backward) ->
                                        below(forward, ranges.optimum) + below(backward, ranges.optimum));
            case DFS, IDDFS, GREEDY, IDASTAR, WASTAR, ANY -> Optional.empty();
        };
    }

    private Optional<TieRange> oneWay(Priority priority) {
        return keys(Side.FORWARD, priority, false, true).map(keys -> new TieRange(below(keys, optimum), keys.length));
    }

    /** It may stop on generating a goal, with the first state of the level before, or take all of the goal's level. */
    private Optional<TieRange> breadthFirst() {
        return keys(Side.FORWARD, Priority.G, true, true)
                .map(keys -> new TieRange(Math.min(keys.length, below(keys, optimum - 1) + 1), keys.length));
    }

    /** Without a path, the count depends on how soon a solver notices that one side has run out. */
    private Optional<TieRange> twoWay(Priority priority, ToLongBiFunction<double[], double[]> least) {
        if (Double.isInfinite(optimum)) {
            return Optional.empty();
        }
        return keys(Side.FORWARD, priority, false, false)
                .flatMap(forward -> keys(Side.BACKWARD, priority, false, false)
                        .map(backward ->
                                new TieRange(least.applyAsLong(forward, backward), forward.length + backward.length)));
    }

    /** Bi-A* stops once one side has no f left below the optimum. Unless it may choose sides, the other has kept pace. */
    private long untilOneSideEnds(double[] forward, double[] backward, boolean anySide) {
        return Math.min(toEnd(forward, backward, anySide), toEnd(backward, forward, anySide));
    }

    private long toEnd(double[] own, double[] other, boolean anySide) {
        int needed = below(own, optimum);
        return needed + (anySide || needed == 0 ? 0L : below(other, own[needed - 1]));
    }

    private Optional<double[]> keys(Side side, Priority priority, boolean countsSteps, boolean endsAtGoals) {
        Space space = definition.open();
        long most = space instanceof PackedSpace ? MOST_PACKED_STATES : Long.MAX_VALUE;
        try {
            return Contour.keys(
                    space, side, priority, countsSteps, state -> endsAtGoals && space.isGoal(state), optimum, most);
        } catch (TooManyStatesException e) {
            return Optional.empty();
        }
    }

    private static int below(double[] keys, double bound) {
        return (int)
                Arrays.stream(keys).filter(key -> !Costs.atMost(bound, key)).count();
    }
}
