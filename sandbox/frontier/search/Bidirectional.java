package frontier.search;

import frontier.space.Side;
import frontier.space.Space;
import java.util.function.DoubleBinaryOperator;

/**
 * The two-way references. Both expand the least priority of either side (ties to the larger g, then forward) and note
 * a meeting when a state is generated. Both need one goal and two admissible heuristics, and give up after {@code most}
 * expansions.
 */
public record Bidirectional(long most) {
    public static final Bidirectional USUAL = new Bidirectional(Long.MAX_VALUE);

    /**
     * Bi-A* (Pohl, 1971), which stops when the best path costs no more than either side's least f. Its sides often pass
     * through each other, so it can expand twice what A* does.
     */
    public SearchResult biAStar(Space space) {
        return search(space, Priority.F, Math::max);
    }

    /**
     * MM (Holte, Felner, Sharon and Sturtevant, 2016) with its simple rule: stop when the best path costs no more than
     * both sides' least priority.
     */
    public SearchResult mm(Space space) {
        return search(space, Priority.meetInTheMiddle(0), Math::min);
    }

    private SearchResult search(Space space, Priority priority, DoubleBinaryOperator bound) {
        SearchSide forward = new SearchSide(space, Side.FORWARD, priority, Ties.DEEPER);
        SearchSide backward = new SearchSide(space, Side.BACKWARD, priority, Ties.DEEPER);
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
}
