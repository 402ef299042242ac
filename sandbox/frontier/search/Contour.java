package frontier.search;

import frontier.space.Side;
import frontier.space.Space;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;

/** The states within a bound, which are all that a best-first search can expand before its least key passes it. */
public final class Contour {
    private Contour() {}

    /**
     * The keys, in rising order, of the states that a side can expand with a key of at most {@code bound}. The key must
     * never fall along a path. Nothing if there are more than {@code most}.
     *
     * @param countsSteps whether every move is taken to cost 1
     * @param ends the states that would end the search, which are neither counted nor searched through
     */
    public static Optional<double[]> keys(
            Space space,
            Side side,
            Priority priority,
            boolean countsSteps,
            IntPredicate ends,
            double bound,
            long most) {
        SearchSide search =
                new SearchSide(space, side, priority, Ties.DEEPER, state -> space.estimate(side, state), countsSteps);
        DoubleStream.Builder keys = DoubleStream.builder();
        while (!search.isExhausted() && Costs.atMost(search.leastKey(), bound)) {
            if (ends.test(search.next())) {
                search.skipNext();
            } else if (search.expansions() == most) {
                return Optional.empty();
            } else {
                keys.add(search.leastKey());
                search.expandNext(null);
            }
        }
        return Optional.of(keys.build().toArray());
    }
}
