package frontier.catalog.tasks.heuristic;

import static frontier.common.Decimals.show;

import frontier.engine.judge.trace.FaultLocation;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Verdict;
import frontier.search.CostTable;
import frontier.search.GuidedSearch;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Looks for states where a heuristic is wrong, and words the one nearest to a goal.
 *
 * @param known the cost of the best path known from each state to a goal
 * @param exact whether those are the true costs
 * @param slack what a value may be over, beyond the relative tolerance
 */
record Counterexamples(Space space, BitSet states, CostTable h, CostTable known, boolean exact, double slack) {
    /** Room for a heuristic that computes in floats. */
    private static final double TOLERANCE = 1e-6;

    /** A table of floats errs by a share of its largest entry, however small the difference that is taken from it. */
    private static final double TABLE_TOLERANCE = 4e-6;

    Counterexamples(Space space, BitSet states, CostTable h, CostTable known, boolean exact) {
        this(space, states, h, known, exact, slack(space, states, known));
    }

    /** Only rounded costs are more than floats can hold. It is never more than a hundredth of a move. */
    private static double slack(Space space, BitSet states, CostTable known) {
        DoubleStream distances = states.stream().mapToDouble(known::get).filter(Double::isFinite);
        double farthest = space.hasRoundedCosts() ? distances.max().orElse(0) : 0;
        return Math.max(floor(space), Math.min(TABLE_TOLERANCE * farthest, space.leastStepCost() / 100));
    }

    private static double floor(Space space) {
        return TOLERANCE * Math.min(1, space.leastStepCost());
    }

    private boolean exceeds(double value, double limit) {
        return value > limit + TOLERANCE * limit + (limit == 0 ? floor(space) : slack);
    }

    private OptionalInt smallest(IntPredicate wrong) {
        return states.stream().filter(wrong).reduce((best, next) -> known.get(next) < known.get(best) ? next : best);
    }

    Optional<Ruling> unusable() {
        return ruling(
                Verdict.INADMISSIBLE,
                state -> !GuidedSearch.isUsable(h.get(state)),
                state -> gave(state) + ". An estimate must be a number, and not negative.",
                state -> FaultLocation.of(mark(state, "")));
    }

    /** Where no goal can be reached, infinity is as right as any named value. */
    Optional<Ruling> differentFrom(String name, String advice) {
        return ruling(
                Verdict.WRONG_ANSWER,
                state -> !(h.get(state) == Double.POSITIVE_INFINITY && exact && Double.isInfinite(known.get(state)))
                        && (isAbove(state, this::own) || isBelow(state, this::own)),
                state -> gave(state) + ", but " + name + " is " + show(own(state)) + " there." + advice,
                state -> FaultLocation.of(mark(state, ", " + name + " " + show(own(state)))));
    }

    /** Like the other checks against a named heuristic, this takes the values that the problem itself has. */
    Optional<Ruling> below(String name) {
        return ruling(
                Verdict.WRONG_ANSWER,
                state -> isBelow(state, this::own),
                state -> gave(state) + ", but " + name + " is " + show(own(state)) + " there. To dominate " + name
                        + ", an estimate must be at least as high at every state.",
                state -> FaultLocation.of(mark(state, ", " + name + " " + show(own(state)))));
    }

    boolean isSomewhereAboveTheNamed() {
        return states.stream().anyMatch(state -> isAbove(state, this::own));
    }

    boolean isBelow(int state, IntToDoubleFunction other) {
        return exceeds(other.applyAsDouble(state), h.get(state));
    }

    boolean isAbove(int state, IntToDoubleFunction other) {
        return exceeds(h.get(state), other.applyAsDouble(state));
    }

    private double own(int state) {
        return space.estimate(Side.FORWARD, state);
    }

    Optional<Ruling> inadmissible() {
        return ruling(
                Verdict.INADMISSIBLE,
                state -> exceeds(h.get(state), known.get(state)),
                state -> space.isGoal(state)
                        ? gave(state) + ", which is a goal. At a goal it must be 0."
                        : gave(state) + ", but " + (exact ? "the cheapest" : "a") + " path from there to a goal costs "
                                + show(known.get(state)) + ". An admissible estimate is never more than that.",
                state -> FaultLocation.of(
                        mark(state, (exact ? ", true distance " : ", a path costs ") + show(known.get(state)))));
    }

    Optional<Ruling> inconsistent() {
        Moves moves = new Moves();
        return ruling(
                Verdict.INCONSISTENT,
                state -> steepMove(state, moves) >= 0,
                state -> {
                    int move = steepMove(state, moves);
                    int next = moves.state(move);
                    String action = moves.action(move);
                    double cost = moves.cost(move);
                    return gave(state) + ", and " + show(h.get(next)) + " one move " + action + " at " + brief(next)
                            + ". It fell by "
                            + show(h.get(state) - h.get(next)) + " on a move that costs " + show(cost)
                            + ", and a consistent estimate never falls by more than the move's cost.";
                },
                state -> {
                    int move = steepMove(state, moves);
                    return FaultLocation.of(
                            mark(state, ""),
                            mark(moves.state(move), " after a move that costs " + show(moves.cost(move))));
                });
    }

    /** The first move along which the estimate falls too far, or -1. Where no goal can be reached, infinity is right. */
    private int steepMove(int state, Moves moves) {
        if (Double.isInfinite(h.get(state))) {
            return -1;
        }
        space.expand(Side.FORWARD, state, moves);
        for (int i = 0; i < moves.size(); i++) {
            if (states.get(moves.state(i)) && exceeds(h.get(state), moves.cost(i) + h.get(moves.state(i)))) {
                return i;
            }
        }
        return -1;
    }

    private Optional<Ruling> ruling(
            Verdict verdict, IntPredicate wrong, IntFunction<String> message, IntFunction<FaultLocation> fault) {
        return smallest(wrong).stream()
                .mapToObj(state -> new Ruling(verdict, null, message.apply(state), null, fault.apply(state)))
                .findAny();
    }

    private FaultLocation.Mark mark(int state, String more) {
        return new FaultLocation.Mark(state, "Estimate " + show(h.get(state)) + more);
    }

    private String gave(int state) {
        boolean namesGoal = space.goal() != Space.NO_STATE;
        return "estimate gave " + show(h.get(state)) + " at " + brief(state)
                + (namesGoal ? " (goal: " + brief(space.goal()) + ")" : "");
    }

    private String brief(int state) {
        return StringUtils.abbreviate(space.describe(state), 400);
    }
}
