package frontier.engine.judge.trace;

import frontier.search.CostTable;
import frontier.search.Priority;
import frontier.search.StateQueue;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The judge's own OPEN and CLOSED for one side of a solver's search. */
final class TracedSide {
    final Side side;

    private final Space space;
    private final Variant variant;
    private final Priority priority;
    private final CostTable g;
    private final BitSet open = new BitSet();
    private final BitSet expanded;
    private final BitSet expandedByOther;
    private final BitSet lowered = new BitSet();
    private final IntStream.Builder lowerings = IntStream.builder();
    private final List<Minimum> minima = new ArrayList<>();
    private final Minimum leastKey;

    /** Makes a side that has generated its root. The two sides share the sets of what each has expanded. */
    TracedSide(Space space, Side side, Variant variant, BitSet expanded, BitSet expandedByOther) {
        this.space = space;
        this.side = side;
        this.variant = variant;
        this.expanded = expanded;
        this.expandedByOther = expandedByOther;
        priority = variant.priority();
        g = new CostTable();
        offer(space.root(side), 0);
        leastKey = track(priority, state -> true);
    }

    /** Starts to follow the least of some measure over OPEN. A state that fails {@code counts} must fail it for good. */
    Minimum track(Priority measure, IntPredicate counts) {
        Minimum minimum = new Minimum(measure, counts);
        open.stream().forEach(state -> minimum.add(state, g(state), h(state)));
        minima.add(minimum);
        return minimum;
    }

    /** Takes note of a path to a state, and says whether it changed that state's g. */
    boolean offer(int state, double cost) {
        double known = g(state);
        if (cost >= known) {
            return false;
        }
        if (Double.isFinite(known)) {
            // On a stack a closed state stays closed, and the variant says whether an open one moves up.
            boolean moves =
                    variant.isStack() ? open.get(state) && variant.reopens() : open.get(state) || variant.reopens();
            if (!moves) {
                return false;
            }
            lowered.set(state);
            lowerings.add(state);
        }
        g.set(state, cost);
        open.set(state);
        double h = h(state);
        for (Minimum minimum : minima) {
            minimum.add(state, cost, h);
        }
        return true;
    }

    void close(int state) {
        open.clear(state);
        expanded.set(state);
    }

    double g(int state) {
        return g.get(state);
    }

    double h(int state) {
        return space.estimate(side, state);
    }

    double key(int state) {
        return priority.of(g(state), h(state));
    }

    Minimum leastKey() {
        return leastKey;
    }

    boolean isOpen(int state) {
        return open.get(state);
    }

    boolean wasGenerated(int state) {
        return Double.isFinite(g(state));
    }

    boolean wasLowered(int state) {
        return lowered.get(state);
    }

    /** How many times the g of the states that this side expanded was set or lowered. Ask once, at the end. */
    long timesReached() {
        return expanded.cardinality() + lowerings.build().filter(expanded::get).count();
    }

    /** The least of one measure over OPEN, leaving out states that the other side has expanded. */
    final class Minimum {
        private final Priority measure;
        private final IntPredicate counts;
        private final StateQueue queue = new StateQueue(g, space.leastStepCost());

        private Minimum(Priority measure, IntPredicate counts) {
            this.measure = measure;
            this.counts = counts;
        }

        private void add(int state, double g, double h) {
            queue.add(state, measure.of(g, h), g);
        }

        /** The least value, or infinity if no state counts. */
        double value() {
            while (!queue.isEmpty() && !stands(queue.firstState())) {
                queue.removeFirst();
            }
            return queue.firstKey();
        }

        /** A state with the value just read, which must have been finite. */
        int state() {
            return queue.firstState();
        }

        private boolean stands(int state) {
            return open.get(state) && !expandedByOther.get(state) && counts.test(state);
        }
    }
}
