package frontier.engine.judge.trace;

import frontier.catalog.algorithms.bidirectional.BidirectionalRules;
import frontier.engine.problemset.Algorithm;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A correct solver whose every free choice, ties included, is made at random. It is written to be plain, not quick. */
final class StyledSolver {
    private static final double NONE = Double.POSITIVE_INFINITY;

    private record Entry(Side side, int state, double g, double key) {}

    private final Space space;
    private final Algorithm algorithm;
    private final Random random;
    private final boolean anySide;
    private final boolean rootsAtZero;
    private final boolean expandsStale;
    private final boolean prunes;
    private final boolean skipsWhatTheOtherClosed;
    private final boolean meetsOnExpansion;
    private final boolean strongStop;
    private final boolean expandsGoal;
    private final double epsilon;

    private final List<Entry> open = new ArrayList<>();
    private final Map<Side, Map<Integer, Double>> g =
            Map.of(Side.FORWARD, new HashMap<>(), Side.BACKWARD, new HashMap<>());
    private final Map<Side, Set<Integer>> closed =
            Map.of(Side.FORWARD, new HashSet<>(), Side.BACKWARD, new HashSet<>());
    private final IntStream.Builder calls = IntStream.builder();
    private double best = NONE;

    StyledSolver(Space space, Algorithm algorithm, boolean anySide, Random random) {
        this.space = space;
        this.algorithm = algorithm;
        this.anySide = anySide;
        this.random = random;
        rootsAtZero = random.nextBoolean();
        expandsStale = random.nextBoolean();
        prunes = random.nextBoolean() && !algorithm.isBlindTwoWay();
        meetsOnExpansion = algorithm.equals(BidirectionalRules.BIASTAR) && random.nextBoolean();
        skipsWhatTheOtherClosed = !meetsOnExpansion && random.nextBoolean();
        strongStop = anySide || random.nextBoolean();
        expandsGoal = random.nextBoolean();
        epsilon = random.nextBoolean() ? space.leastStepCost() : 0;
    }

    Outcome solve() {
        for (Side side : algorithm.isTwoWay() ? List.of(Side.values()) : List.of(Side.FORWARD)) {
            g.get(side).put(space.root(side), 0.0);
            open.add(new Entry(side, space.root(side), 0, rootsAtZero ? 0 : key(side, space.root(side), 0)));
        }
        if (algorithm.isTwoWay()) {
            searchBothWays();
        } else {
            searchForward();
        }
        return best == NONE ? new Outcome.NoPath() : new Outcome.Cost(best);
    }

    Trace trace() {
        return new Trace(calls.build().toArray());
    }

    private void searchForward() {
        while (!open.isEmpty() && best == NONE) {
            Entry next = take(entry -> true);
            boolean goal = space.isGoal(next.state);
            if (!goal || expandsGoal) {
                expand(next);
            }
            best = goal ? next.g : NONE;
        }
    }

    private void searchBothWays() {
        best = space.start() == space.goal() ? 0 : NONE;
        while (best > bound()) {
            Side chosen = Side.values()[random.nextInt(2)];
            Entry next = take(entry -> !anySide || entry.side == chosen);
            if (meetsOnExpansion) {
                meet(next.side, next.state);
            }
            if (!(skipsWhatTheOtherClosed && closed.get(next.side.other()).contains(next.state))) {
                expand(next);
            }
        }
    }

    private double bound() {
        double forward = least(Side.FORWARD, Entry::key);
        double backward = least(Side.BACKWARD, Entry::key);
        if (forward == NONE || backward == NONE) {
            return NONE;
        }
        if (algorithm.isBlindTwoWay()) {
            return forward + backward + epsilon;
        }
        if (!strongStop) {
            return Math.min(forward, backward);
        }
        ToDoubleFunction<Entry> f = entry -> entry.g + space.estimate(entry.side, entry.state);
        double leastF = Math.max(least(Side.FORWARD, f), least(Side.BACKWARD, f));
        double leastG = least(Side.FORWARD, Entry::g) + least(Side.BACKWARD, Entry::g) + space.leastStepCost();
        return algorithm.equals(BidirectionalRules.BIASTAR)
                ? leastF
                : Math.max(Math.min(forward, backward), Math.max(leastF, leastG));
    }

    private double least(Side side, ToDoubleFunction<Entry> measure) {
        return open.stream()
                .filter(entry -> entry.side == side)
                .mapToDouble(measure)
                .min()
                .orElse(NONE);
    }

    private Entry take(Predicate<Entry> eligible) {
        Collections.shuffle(open, random);
        Entry next = open.stream()
                .filter(eligible)
                .min(Comparator.comparingDouble(Entry::key))
                .orElseThrow();
        open.remove(next);
        return next;
    }

    private void expand(Entry entry) {
        Side side = entry.side;
        calls.add(Trace.call(side, entry.state));
        closed.get(side).add(entry.state);
        Moves moves = new Moves();
        space.expand(side, entry.state, moves);
        for (int i = 0; i < moves.size(); i++) {
            int child = moves.state(i);
            double cost = entry.g + moves.cost(i);
            if (cost < g.get(side).getOrDefault(child, NONE)) {
                g.get(side).put(child, cost);
                if (algorithm.isTwoWay() && !meetsOnExpansion) {
                    meet(side, child);
                }
                open.removeIf(old -> !expandsStale && old.side == side && old.state == child);
                if (!prunes || cost + space.estimate(side, child) < best) {
                    open.add(new Entry(side, child, cost, key(side, child, cost)));
                }
            }
        }
    }

    private void meet(Side side, int state) {
        best = Math.min(best, g.get(side).get(state) + g.get(side.other()).getOrDefault(state, NONE));
    }

    private double key(Side side, int state, double cost) {
        double f = cost + space.estimate(side, state);
        return switch (algorithm.key()) {
            case "ucs", "bibs" -> cost;
            case "astar", "biastar" -> f;
            case "mm" -> Math.max(f, 2 * cost + epsilon);
            default -> throw new IllegalArgumentException(algorithm.title());
        };
    }
}
