package frontier.search;

import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.space.Upcoming;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One side of a best-first search. A cheaper path reopens a closed state, and an infinite estimate prunes one. */
public final class SearchSide {
    private final Space space;
    private final Side side;
    private final Priority priority;
    private final IntToDoubleFunction heuristic;
    private final boolean fifo;
    private final boolean countsSteps;
    private final CostTable g = new CostTable();

    /** What breaks each state's ties, greatest first. A queue entry that has another value is stale. */
    private final CostTable ranks;

    private final StateQueue open;
    private final Moves moves = new Moves();
    private boolean keepsFirstPaths;
    private long reached;
    private long expansions;

    public SearchSide(Space space, Side side, Priority priority, Ties ties) {
        this(space, side, priority, ties, state -> space.estimate(side, state), false);
    }

    /** Makes a front with a heuristic of its own; {@code countsSteps} makes every move cost 1. */
    public SearchSide(
            Space space, Side side, Priority priority, Ties ties, IntToDoubleFunction heuristic, boolean countsSteps) {
        this.space = space;
        this.side = side;
        this.priority = priority;
        this.heuristic = heuristic;
        this.countsSteps = countsSteps;
        fifo = ties == Ties.FIFO;
        ranks = fifo ? new CostTable() : g;
        open = new StateQueue(ranks, countsSteps ? 1 : space.leastStepCost());
        space.searchedBy(side, new Front(open, priority.of(0, 1) > priority.of(0, 0)));
        if (!space.hasBlockedEnd()) {
            reach(space.root(side), 0);
        }
    }

    /** Makes this front ignore every path to a state after the first. */
    public SearchSide keepingFirstPaths() {
        keepsFirstPaths = true;
        return this;
    }

    private void reach(int state, double cost) {
        double rank = fifo ? -(double) reached++ : cost;
        g.set(state, cost);
        if (fifo) {
            ranks.set(state, rank);
        }
        double h = heuristic.applyAsDouble(state);
        if (h < Double.POSITIVE_INFINITY) {
            open.add(state, priority.of(cost, h), rank);
        }
    }

    /** The least priority on OPEN, or infinity. */
    public double leastKey() {
        return open.firstKey();
    }

    public boolean isExhausted() {
        return open.isEmpty();
    }

    /** The state that {@link #expandNext} would take. */
    public int next() {
        return open.firstState();
    }

    public double g(int state) {
        return g.get(state);
    }

    /** Expands the best open state, and returns the cheapest new path that meets {@code other}, or infinity. */
    public double expandNext(@Nullable SearchSide other) {
        int state = next();
        double base = g(state);
        space.expand(side, state, moves);
        open.removeFirst();
        expansions++;
        double meeting = Double.POSITIVE_INFINITY;
        for (int i = 0; i < moves.size(); i++) {
            int child = moves.state(i);
            double cost = base + (countsSteps ? 1 : moves.cost(i));
            double known = g.get(child);
            if (cost < known && !(keepsFirstPaths && known < Double.POSITIVE_INFINITY)) {
                reach(child, cost);
                if (other != null) {
                    meeting = Math.min(meeting, cost + other.g.get(child));
                }
            }
        }
        return meeting;
    }

    /** Takes the best open state off OPEN without expanding it. */
    public void skipNext() {
        open.removeFirst();
    }

    /** Searches forward until a goal is next, which is not counted as expanded, or until {@code giveUp} says so. */
    public SearchResult findGoal(BooleanSupplier giveUp) {
        while (!isExhausted() && !space.isGoal(next())) {
            if (giveUp.getAsBoolean()) {
                return new SearchResult(SearchResult.GAVE_UP, expansions);
            }
            expandNext(null);
        }
        return new SearchResult(isExhausted() ? SearchResult.NO_PATH : g(next()), expansions);
    }

    public SearchResult findGoal(long mostExpansions) {
        return findGoal(() -> expansions >= mostExpansions);
    }

    public long expansions() {
        return expansions;
    }

    private record Front(StateQueue open, boolean isInformed) implements Upcoming {
        @Override
        public boolean isAt(int state) {
            return !open.isEmpty() && open.firstState() == state;
        }

        @Override
        public int[] soonest(int most, IntPredicate wanted) {
            return open.nearTheFront(most, wanted);
        }
    }
}
