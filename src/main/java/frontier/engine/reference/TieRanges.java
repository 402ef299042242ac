package frontier.engine.reference;

import frontier.search.Costs;
import frontier.search.Priority;
import frontier.search.SearchSide;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.GrowingSpace;
import frontier.space.Side;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * Counts what bounds the expansions of a best-first search over every way of breaking ties: it must expand each state
 * whose key is below the optimum, and may expand those whose key equals it (Dechter and Pearl, 1985).
 */
public final class TieRanges {
    /** In spaces of unbounded size, a wider range is not worth counting. */
    private static final long MOST_PACKED_STATES = 200_000;

    private TieRanges() {}

    /**
     * The keys, in rising order, of the states that a side can expand with a key of at most {@code bound}. The key must
     * never fall along a path. Nothing if there are too many.
     *
     * @param countsSteps whether every move is taken to cost 1
     * @param endsAtGoals whether goals are neither counted nor searched through
     */
    public static Optional<double[]> keys(
            Definition problem, Side side, Priority priority, boolean countsSteps, boolean endsAtGoals, double bound) {
        Space space = problem.open();
        long most = space instanceof GrowingSpace ? MOST_PACKED_STATES : Long.MAX_VALUE;
        SearchSide search =
                new SearchSide(space, side, priority, Ties.DEEPER, state -> space.estimate(side, state), countsSteps);
        DoubleStream.Builder keys = DoubleStream.builder();
        try {
            while (!search.isExhausted() && Costs.atMost(search.leastKey(), bound)) {
                if (endsAtGoals && space.isGoal(search.next())) {
                    search.skipNext();
                } else if (search.expansions() == most) {
                    return Optional.empty();
                } else {
                    keys.add(search.leastKey());
                    search.expandNext(null);
                }
            }
        } catch (TooManyStatesException e) {
            return Optional.empty();
        }
        return Optional.of(keys.build().toArray());
    }

    public static int below(double[] keys, double bound) {
        return (int)
                Arrays.stream(keys).filter(key -> !Costs.atMost(bound, key)).count();
    }
}
