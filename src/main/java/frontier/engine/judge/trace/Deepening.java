package frontier.engine.judge.trace;

import frontier.search.Costs;
import frontier.space.Space;

/** What iterative deepening and IDA* must do beyond taking the least key: stay on one path, and restart to go further. */
final class Deepening {
    private final Space space;
    private final boolean byDepth;
    private final CurrentPath path;
    private double highestKey;
    private boolean restarted;
    private boolean peeked;

    /** {@code byDepth} is for iterative deepening, whose first round may well have a limit of 1 and expand that level. */
    Deepening(Space space, boolean byDepth) {
        this.space = space;
        this.byDepth = byDepth;
        path = new CurrentPath(space);
        highestKey = byDepth ? 1 : Double.NEGATIVE_INFINITY;
    }

    /** Moves the current path to a state, and says whether a depth-first search could. */
    boolean visit(int state) {
        if (state == space.start()) {
            restarted = true;
            peeked = false;
        }
        return path.visit(state, (left, successors) -> {});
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
        peeked |= path.goesOn();
        return allowed;
    }

    double highestKey() {
        return highestKey;
    }
}
