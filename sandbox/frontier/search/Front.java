package frontier.search;

import frontier.domain.Moves;
import frontier.domain.Side;
import frontier.domain.Space;
import org.jspecify.annotations.Nullable;

/** One side of a best-first search. Ties go to the larger g, and a cheaper path reopens a closed state. */
final class Front {
    private final Space space;
    private final Side side;
    private final Priority priority;
    private final CostTable g;
    private final StateQueue open = new StateQueue();
    private final Moves moves = new Moves();
    private long expansions;

    Front(Space space, Side side, Priority priority) {
        this.space = space;
        this.side = side;
        this.priority = priority;
        g = new CostTable(space.size());
        if (!space.hasBlockedEnd()) {
            reach(space.root(side), 0);
        }
    }

    private void reach(int state, double cost) {
        g.set(state, cost);
        open.add(state, priority.of(cost, space.estimate(side, state)), cost);
    }

    /** The least priority on OPEN, or infinity. */
    double leastKey() {
        return open.firstKey();
    }

    boolean isExhausted() {
        return open.isEmpty();
    }

    /** The state that {@link #expandNext} would take. */
    int next() {
        return open.firstState();
    }

    double nextG() {
        return open.firstG();
    }

    /** Expands the best open state, and returns the cheapest new path that meets {@code other}, or infinity. */
    double expandNext(@Nullable Front other) {
        double base = nextG();
        space.expand(side, next(), moves);
        open.removeFirst();
        expansions++;
        double meeting = Double.POSITIVE_INFINITY;
        for (int i = 0; i < moves.size(); i++) {
            int child = moves.state(i);
            double cost = base + moves.cost(i);
            if (cost < g.get(child)) {
                reach(child, cost);
                if (other != null) {
                    meeting = Math.min(meeting, cost + other.g.get(child));
                }
            }
        }
        while (!open.isEmpty() && open.firstG() > g.get(open.firstState())) {
            open.removeFirst();
        }
        return meeting;
    }

    long expansions() {
        return expansions;
    }
}
