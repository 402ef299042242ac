package frontier.catalog.domains.own;

import frontier.engine.extension.Solved;
import frontier.own.Ints;
import frontier.own.OwnSpace;
import frontier.search.Costs;
import frontier.search.GuidedSearch;
import frontier.search.SearchResult;
import frontier.search.Ties;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.TooManyStatesException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** Finds a cheapest path by A*, where moves may be free and there may be no predecessors to walk back by. */
final class CheapestPath {
    private CheapestPath() {}

    /** Nothing if the search meets more than so many states. */
    static Optional<Solved> find(OwnSpace space, IntToDoubleFunction heuristic, int mostStates) {
        GuidedSearch search = new GuidedSearch(space, Ties.DEEPER, heuristic);
        BitSet expanded = new BitSet();
        try {
            SearchResult result = search.run(mostStates, expanded::set);
            if (result.cost() == SearchResult.NO_PATH) {
                return Optional.of(Solved.NO_PATH);
            }
            return result.finished()
                    ? Optional.of(new Solved(result.cost(), actions(space, search, expanded)))
                    : Optional.empty();
        } catch (TooManyStatesException e) {
            return Optional.empty();
        }
    }

    /** Goes outward from the start along the moves that gave states their g, until it comes to the goal. */
    private static List<String> actions(OwnSpace space, GuidedSearch search, BitSet expanded) {
        int goal = search.reached();
        Ints queue = new Ints();
        Ints parents = new Ints();
        Ints ways = new Ints();
        BitSet seen = new BitSet();
        Moves moves = new Moves();
        queue.add(space.start());
        seen.set(space.start());
        for (int at = 0; !seen.get(goal) && at < queue.size(); at++) {
            int state = queue.get(at);
            space.expand(Side.FORWARD, state, moves);
            for (int i = 0; i < moves.size(); i++) {
                int next = moves.state(i);
                boolean tight = Costs.atMost(search.g(state) + moves.cost(i), search.g(next));
                if (tight && !seen.get(next) && (expanded.get(next) || next == goal)) {
                    seen.set(next);
                    queue.add(next);
                    parents.set(next, state);
                    ways.set(next, i);
                }
            }
        }
        Deque<String> actions = new ArrayDeque<>();
        for (int state = goal; state != space.start(); state = parents.get(state)) {
            space.expand(Side.FORWARD, parents.get(state), moves);
            actions.addFirst(moves.action(ways.get(state)));
        }
        return List.copyOf(actions);
    }
}
