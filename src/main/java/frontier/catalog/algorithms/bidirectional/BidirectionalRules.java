package frontier.catalog.algorithms.bidirectional;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Algorithm.Priorities;
import frontier.engine.problemset.Algorithm.Promise;
import frontier.engine.problemset.Algorithm.Trait;
import frontier.search.Priority;
import java.util.stream.Stream;

/** What the two-way searches promise, and how each orders OPEN. */
public final class BidirectionalRules {
    public static final Algorithm BIBS = new Algorithm(
                    "bibs", "bidirectional uniform-cost search (Bi-BS)", Promise.CHEAPEST, Trait.TWO_WAY)
            .stopping("Go on until the best path so far costs no more than the sum of the two sides' least g.");

    public static final Algorithm BIASTAR = new Algorithm("biastar", "Bi-A*", Promise.CHEAPEST, Trait.TWO_WAY)
            .orderedBy(Priorities.F, "g + h", "g", "h", "f")
            .stopping("Go on until the best path so far costs no more than the least f of one of the sides.");

    /** Students who know that steps cost at least 1 add that to 2g, even where this instance's cheapest costs more. */
    private static final Priorities EPSILONS = (weight, step) -> Stream.of(0.0, step, Math.min(1, step))
            .distinct()
            .map(Priority::meetInTheMiddle)
            .toList();

    public static final Algorithm MM = new Algorithm("mm", "MM", Promise.CHEAPEST, Trait.TWO_WAY)
            .orderedBy(EPSILONS, "max(g + h, 2g)", "g", "h", "p")
            .stopping("Go on until the best path so far costs no more than the smaller of the two sides' least p.");

    private BidirectionalRules() {}
}
