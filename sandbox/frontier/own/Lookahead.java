package frontier.own;

import frontier.space.Side;
import frontier.space.Upcoming;
import frontier.wire.Trace;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gets one space the moves that its graph lacks. A round trip to a host costs as much as dozens of expansions, so it also
 * asks for the states that are likely to be next. That never changes what the space sees.
 */
final class Lookahead {
    static final Side[] SIDES = Side.values();

    private static final int MOST_FROM_OPEN = 256;
    private static final int MOST_IN_ORDER = 4096;
    private static final int AHEAD_OF_EACH = 4;
    private static final int LEAST_AHEAD = 16;

    private final StateGraph graph;
    private final Ints inGraph;
    private final @Nullable Upcoming[] searches = new Upcoming[2];
    private final int[] cursors = new int[2];
    private int @Nullable [] trace;
    private boolean informed;
    private int misses;

    Lookahead(StateGraph graph, Ints inGraph) {
        this.graph = graph;
        this.inGraph = inGraph;
    }

    void searchedBy(Side side, Upcoming search, boolean hasEstimates) {
        searches[side.ordinal()] = search;
        informed = hasEstimates && search.isInformed();
    }

    void expect(int[] calls) {
        trace = calls;
    }

    /** Where the graph has the moves of one of the space's states. Hold the graph's lock. */
    int placeOf(Side side, int state, boolean frozen) {
        int call = callOn(side, state);
        if (graph.placeOf(call) == 0 && trace != null) {
            graph.follow(trace);
            trace = null;
        }
        if (graph.placeOf(call) == 0) {
            if (graph instanceof OwnRules.Local) {
                graph.fetch(new int[] {call}, 0);
            } else {
                fetch(side, state, frozen);
            }
        }
        return graph.placeOf(call);
    }

    private int callOn(Side side, int state) {
        return Trace.call(side, inGraph.get(state));
    }

    private void fetch(Side side, int state, boolean frozen) {
        IntPredicate lacking = other -> other != state && graph.placeOf(callOn(side, other)) == 0;
        Upcoming search = searches[side.ordinal()];
        // A short search is not made to wait for much that it will never use.
        int worth = (int) Math.min(MOST_IN_ORDER, (long) misses * misses / 8);
        misses++;
        boolean guided = search != null && search.isAt(state);
        IntStream others = search != null && guided
                ? Arrays.stream(search.soonest(Math.min(worth, MOST_FROM_OPEN), lacking))
                : IntStream.empty();
        if (!guided || !informed) {
            // A search with no heuristic takes states in about the order of their numbers, and an audit takes them all.
            int from = frozen ? cursors[side.ordinal()] : state;
            int to = Math.min(inGraph.size(), from + (guided ? Math.min(worth, MOST_FROM_OPEN) : worth));
            cursors[side.ordinal()] = frozen ? to : 0;
            others = IntStream.concat(others, IntStream.range(from, to).filter(lacking));
        }
        int[] calls = IntStream.concat(IntStream.of(state), others)
                .map(one -> callOn(side, one))
                .toArray();
        int ahead = guided ? (informed ? LEAST_AHEAD + AHEAD_OF_EACH * calls.length : 0) : (frozen ? 0 : LEAST_AHEAD);
        graph.fetch(calls, ahead);
    }
}
