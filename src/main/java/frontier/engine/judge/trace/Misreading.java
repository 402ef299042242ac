package frontier.engine.judge.trace;

import frontier.search.Priority;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;

/**
 * A problem as a solver with one slip sees it. If that solver's trace is in order on this space, the slip explains it. Each
 * serves one trace check.
 */
class Misreading implements Space {
    private static final List<String> NO_NAMES = List.of("");

    private final Space real;
    private final Moves moves = new Moves();

    private Misreading(Space real) {
        this.real = real;
    }

    static Space withCosts(Space real, DoubleUnaryOperator change) {
        return new Misreading(real) {
            @Override
            double cost(double cost) {
                return change.applyAsDouble(cost);
            }
        };
    }

    static Space withEstimates(Space real, ToDoubleBiFunction<Side, Integer> estimates) {
        return new Misreading(real) {
            @Override
            public double estimate(Side side, int state) {
                return estimates.applyAsDouble(side, state);
            }
        };
    }

    /** No state is reached a second time. */
    static Space withFirstPaths(Space real) {
        List<Map<Integer, Double>> reached = roots(real);
        return new Misreading(real) {
            @Override
            boolean sees(Side side, int from, int to, double cost) {
                return reached.get(side.ordinal()).putIfAbsent(to, cost) == null;
            }
        };
    }

    /**
     * OPEN is a set of keys, which refuses an entry whose key it has.
     *
     * @param onlyCheaper whether the solver offers an entry only when it finds a cheaper path
     */
    static Space withoutTies(Space real, Priority priority, boolean onlyCheaper) {
        List<Map<Integer, Double>> entered = roots(real);
        List<Map<Integer, Double>> offered = roots(real);
        List<NavigableSet<Double>> keys = List.of(new TreeSet<>(), new TreeSet<>());
        return new Misreading(real) {
            private double g;

            @Override
            public void expand(Side side, int state, Moves out) {
                g = entered.get(side.ordinal()).getOrDefault(state, 0.0);
                keys.get(side.ordinal())
                        .headSet(priority.of(g, estimate(side, state)), true)
                        .clear();
                super.expand(side, state, out);
            }

            @Override
            boolean sees(Side side, int from, int to, double cost) {
                Map<Integer, Double> best = offered.get(side.ordinal());
                boolean cheaper = g + cost < best.getOrDefault(to, Double.POSITIVE_INFINITY);
                best.merge(to, g + cost, Math::min);
                if ((onlyCheaper && !cheaper)
                        || !keys.get(side.ordinal()).add(priority.of(g + cost, estimate(side, to)))) {
                    return false;
                }
                entered.get(side.ordinal()).merge(to, g + cost, Math::min);
                return true;
            }
        };
    }

    private static List<Map<Integer, Double>> roots(Space space) {
        return List.of(new HashMap<>(Map.of(space.start(), 0.0)), new HashMap<>(Map.of(space.goal(), 0.0)));
    }

    double cost(double cost) {
        return cost;
    }

    boolean sees(Side side, int from, int to, double cost) {
        return true;
    }

    @Override
    public void expand(Side side, int state, Moves out) {
        real.expand(side, state, moves);
        out.clear(NO_NAMES);
        for (int i = 0; i < moves.size(); i++) {
            if (sees(side, state, moves.state(i), moves.cost(i))) {
                out.add(moves.state(i), 0, cost(moves.cost(i)));
            }
        }
    }

    @Override
    public double estimate(Side side, int state) {
        return real.estimate(side, state);
    }

    @Override
    public double leastStepCost() {
        return cost(real.leastStepCost());
    }

    @Override
    public int start() {
        return real.start();
    }

    @Override
    public boolean isGoal(int state) {
        return real.isGoal(state);
    }

    @Override
    public int goal() {
        return real.goal();
    }

    @Override
    public int size() {
        return real.size();
    }

    @Override
    public String describe(int state) {
        return real.describe(state);
    }
}
