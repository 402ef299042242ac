package frontier.engine.judge.trace;

import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/**
 * The path that a depth-first search is on, as far as its trace tells. Of several places where a state fits it takes the
 * deepest. So it keeps every state that the solver's own path has, and none of them is deeper there than here.
 */
final class CurrentPath {
    /** Hears of each state that the search has certainly finished with, once that is off the path. */
    @FunctionalInterface
    interface Listener {
        void left(int state, int[] successors);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Visit(int state, int[] successors) {}

    /** Where neighbours are each other's neighbours, nearly every call fits at the end. Past this, any call is taken to fit. */
    private static final int MOST_KEPT = 200_000;

    private final Space space;
    private final List<Visit> path = new ArrayList<>();
    private final Moves moves = new Moves();

    CurrentPath(Space space) {
        this.space = space;
    }

    /** Moves to a state, and says whether a depth-first search could. */
    boolean visit(int state, Listener listener) {
        if (path.size() == MOST_KEPT) {
            space.expand(Side.FORWARD, state, moves);
            return true;
        }
        while (!path.isEmpty() && !ArrayUtils.contains(path.get(path.size() - 1).successors, state)) {
            Visit last = path.remove(path.size() - 1);
            if (last.state == state) {
                break;
            }
            listener.left(last.state, last.successors);
            if (path.isEmpty() && state != space.start()) {
                return false;
            }
        }
        space.expand(Side.FORWARD, state, moves);
        int[] successors = new int[moves.size()];
        Arrays.setAll(successors, moves::state);
        path.add(new Visit(state, successors));
        return true;
    }

    int length() {
        return path.size();
    }

    /** Whether the state last visited has any moves. */
    boolean goesOn() {
        return moves.size() > 0;
    }

    /** Whether a state is a successor of one on the path. */
    boolean leadsTo(int state) {
        return path.stream().anyMatch(visit -> ArrayUtils.contains(visit.successors, state));
    }
}
