package frontier.search;

import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A* with a heuristic that cannot be trusted. It asks once a state, and reopens. The runner drives it with a student's
 * code, and the judge drives it again with the values that gave.
 */
public final class GuidedSearch {
    /** Rounding can leave an estimate that should be zero a little to either side. */
    public static final double NOISE = 1e-6;

    /** Where costs are rounded, f is rounded to this, or Math.sqrt(2) would lose every tie to noise and take four times the work. */
    private static final double GRAIN = 0x1p-16;

    private final Space space;
    private final IntToDoubleFunction heuristic;
    private final BitSet asked = new BitSet();
    private final CostTable values = new CostTable();
    private int askedCount;
    private boolean spoilt;
    private final SearchSide search;

    public GuidedSearch(Space space, Ties ties, IntToDoubleFunction heuristic) {
        this.space = space;
        this.heuristic = heuristic;
        Priority priority = space.hasRoundedCosts() ? (g, h) -> Math.rint((g + h) / GRAIN) * GRAIN : Priority.F;
        search = new SearchSide(space, Side.FORWARD, priority, ties, this::ask, false);
    }

    /** Whether a value could be a cost at all. */
    public static boolean isUsable(double estimate) {
        return estimate >= -NOISE;
    }

    private double ask(int state) {
        if (!asked.get(state)) {
            double value = heuristic.applyAsDouble(state);
            asked.set(state);
            askedCount++;
            values.set(state, value);
            spoilt |= !isUsable(value);
        }
        return values.get(state);
    }

    /** Searches. It gives up at a value that is not usable, or once it has asked about more than so many states. */
    public SearchResult run(int mostStates) {
        return run(mostStates, state -> {});
    }

    /** Searches, and names each state just before it is expanded. */
    public SearchResult run(int mostStates, IntConsumer expanding) {
        return search.findGoal(() -> {
            boolean givesUp = spoilt || askedCount > mostStates;
            if (!givesUp) {
                expanding.accept(search.next());
            }
            return givesUp;
        });
    }

    public BitSet asked() {
        return asked;
    }

    /** The value of each state in {@link #asked}. */
    public CostTable values() {
        return values;
    }

    /** The goal that {@link #run} found. */
    public int reached() {
        return search.next();
    }

    public double g(int state) {
        return search.g(state);
    }

    /** The actions of the path that {@link #run} found. Every move must cost something, and the heuristic be consistent. */
    public List<String> actions() {
        Deque<String> actions = new ArrayDeque<>();
        Moves moves = new Moves();
        for (int state = search.next(); state != space.start(); ) {
            space.expand(Side.BACKWARD, state, moves);
            int best = IntStream.range(0, moves.size())
                    .boxed()
                    .min(Comparator.comparingDouble(i -> search.g(moves.state(i)) + moves.cost(i)))
                    .orElseThrow();
            actions.addFirst(moves.action(best));
            state = moves.state(best);
        }
        return List.copyOf(actions);
    }
}
