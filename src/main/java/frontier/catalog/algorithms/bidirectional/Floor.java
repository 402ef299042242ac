package frontier.catalog.algorithms.bidirectional;

import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.judge.report.InstanceReport;
import frontier.search.Costs;
import frontier.search.Priority;
import frontier.search.SearchResult;
import frontier.search.SearchSide;
import frontier.search.Ties;
import frontier.space.Side;
import frontier.space.Space;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * The fewest expansions that prove a path to be the cheapest, for a search from one end or both that knows only that its
 * heuristics are admissible (Eckerle, Chen, Sturtevant, Zilles and Holte, 2017). Of a forward and a backward state that each
 * have an f below the optimum, and whose g add up to less than it, one must be expanded. The smallest choice takes the
 * states of lowest g on each side (Shaham, Felner, Chen and Sturtevant, 2017), so one sweep finds it.
 */
public final class Floor {
    /** Its count is the floor. It gives up where there is no path, or a heuristic turns out to be inconsistent. */
    public static final ReferenceAlgorithm REFERENCE = new ReferenceAlgorithm(
            BidirectionalRules.BIASTAR,
            InstanceReport.FLOOR,
            "Floor",
            (space, weight, ties, most) -> of(space, most),
            (search, problem, reference) -> Optional.empty());

    /** The cost that one side's A* finds, and in rising order the g of the states whose f is below it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Contour(double cost, double[] g) {}

    private Floor() {}

    private static SearchResult of(Space space, long most) {
        return contour(space, Side.FORWARD, most)
                .flatMap(forward -> contour(space, Side.BACKWARD, most)
                        .map(backward -> new SearchResult(forward.cost, cover(forward.g, backward.g, forward.cost))))
                .orElse(new SearchResult(SearchResult.GAVE_UP, 0));
    }

    private static Optional<Contour> contour(Space space, Side side, long most) {
        SearchSide search = new SearchSide(space, side, Priority.F, Ties.DEEPER);
        DoubleStream.Builder below = DoubleStream.builder();
        // Those with the present f count only if f rises again.
        DoubleStream.Builder level = DoubleStream.builder();
        double f = 0;
        while (!search.isExhausted() && search.expansions() < most && Costs.atMost(f, search.leastKey())) {
            if (!Costs.atMost(search.leastKey(), f)) {
                f = search.leastKey();
                level.build().forEach(below);
                level = DoubleStream.builder();
            }
            double g = search.g(search.next());
            if (search.next() == space.root(side.other())) {
                return Optional.of(new Contour(g, below.build().sorted().toArray()));
            }
            level.add(g);
            search.expandNext(null);
        }
        return Optional.empty();
    }

    /** With the first few forward states taken, the next one decides how many backward ones must be. */
    private static long cover(double[] forward, double[] backward, double cost) {
        long least = forward.length;
        int needed = backward.length;
        for (int taken = 0; taken < forward.length; taken++) {
            while (needed > 0 && Costs.atMost(cost, forward[taken] + backward[needed - 1])) {
                needed--;
            }
            least = Math.min(least, (long) taken + needed);
        }
        return least;
    }
}
