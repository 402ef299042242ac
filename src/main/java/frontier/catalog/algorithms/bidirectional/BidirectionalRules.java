package frontier.catalog.algorithms.bidirectional;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Algorithm.Promise;
import frontier.engine.problemset.Algorithm.Trait;
import frontier.engine.problemset.Algorithm.Wording;
import frontier.search.Priority;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;

/** What the two-way searches promise, and how each orders OPEN. */
public final class BidirectionalRules {
    public static final Algorithm BIASTAR = new Algorithm(
            "biastar",
            "Bi-A*",
            Promise.CHEAPEST,
            Set.of(Trait.TWO_WAY),
            (weight, step) -> List.of(Priority.F),
            Wording.orderedBy("g + h", "g", "h", "f")
                    .stopping("Go on until the best path so far costs no more than the least f of one of the sides."));

    /** Students who know that steps cost at least 1 add that to 2g, even where this instance's cheapest costs more. */
    public static final Algorithm MM = new Algorithm(
            "mm",
            "MM",
            Promise.CHEAPEST,
            Set.of(Trait.TWO_WAY),
            (weight, step) -> DoubleStream.of(0, step, Math.min(1, step))
                    .distinct()
                    .mapToObj(Priority::meetInTheMiddle)
                    .toList(),
            Wording.orderedBy("max(g + h, 2g)", "g", "h", "p")
                    .stopping(
                            "Go on until the best path so far costs no more than the smaller of the two sides' least p."));

    private BidirectionalRules() {}
}
