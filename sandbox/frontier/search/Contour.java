package frontier.search;

import frontier.domain.Side;
import frontier.domain.Space;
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
        Front front = new Front(space, side, priority, Ties.DEEPER, state -> space.estimate(side, state), countsSteps);
        DoubleStream.Builder keys = DoubleStream.builder();
        while (!front.isExhausted() && Costs.atMost(front.leastKey(), bound)) {
            if (ends.test(front.next())) {
                front.skipNext();
            } else if (front.expansions() == most) {
                return Optional.empty();
            } else {
                keys.add(front.leastKey());
                front.expandNext(null);
            }
        }
        return Optional.of(keys.build().toArray());
    }
}
