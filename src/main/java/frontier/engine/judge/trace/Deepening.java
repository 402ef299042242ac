package frontier.engine.judge.trace;

import frontier.search.Costs;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/** What iterative deepening and IDA* must do beyond taking the least key: stay on one path, and restart to go further. */
final class Deepening {
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Visit(int state, int[] successors) {}

    private final Space space;
    private final boolean byDepth;
    private final List<Visit> path = new ArrayList<>();
    private final Moves moves = new Moves();
    private double highestKey;
    private boolean restarted;
    private boolean peeked;

    /** {@code byDepth} is for iterative deepening, whose first round may well have a limit of 1 and expand that level. */
    Deepening(Space space, boolean byDepth) {
        this.space = space;
        this.byDepth = byDepth;
        highestKey = byDepth ? 1 : Double.NEGATIVE_INFINITY;
    }

    /**
     * Moves the current path to a state, and says whether a depth-first search could. Of several places where the state
     * fits it takes the deepest, which keeps every state that the solver's own path may have.
     */
    boolean visit(int state) {
        while (!path.isEmpty() && !ArrayUtils.contains(path.get(path.size() - 1).successors, state)) {
            if (path.remove(path.size() - 1).state == state) {
                break;
            }
            if (path.isEmpty() && state != space.start()) {
                return false;
            }
        }
        if (state == space.start()) {
            restarted = true;
            peeked = false;
        }
        space.expand(Side.FORWARD, state, moves);
        int[] successors = new int[moves.size()];
        Arrays.setAll(successors, moves::state);
        path.add(new Visit(state, successors));
        return true;
    }

    /** Whether a state with this key may be expanded for the first time: it is in the bound, or a new round has begun. */
    boolean admits(double key) {
        return restarted || Costs.atMost(key, highestKey);
    }

    /** Notes a first expansion. If it reaches the round's bound, the next rise needs another start. */
    void expanded(double key) {
        if (Costs.atMost(highestKey, key)) {
            highestKey = Math.max(highestKey, key);
            restarted = false;
        }
    }

    /**
     * Whether the state just visited, one level too deep, passes as a look past the limit. A solver may look until it
     * finds a state with successors, to learn that another round is worth making.
     */
    boolean takesPeek() {
        boolean allowed = byDepth && !peeked;
        peeked |= moves.size() > 0;
        return allowed;
    }

    double highestKey() {
        return highestKey;
    }
}
