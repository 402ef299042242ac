package frontier.engine.judge.trace;

import frontier.engine.problemset.Algorithm;
import frontier.search.Costs;
import frontier.search.Priority;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The state of a search as the judge rebuilds it: its sides, its best path U, and whether U is proven. */
public final class TracedSearch {
    /** Hears of each move that an expansion generates. */
    @FunctionalInterface
    public interface Listener {
        /** {@code taken} says whether the move is now the way to that state, whose g it has set. */
        void generated(int state, double stepCost, boolean taken);
    }
    /** The call that completed a path, and the state that it generated to do so. */
    public record Discovery(int call, Side side, int state) {}

    private final Space space;
    private final Variant variant;
    private final BitSet expandedForward = new BitSet();
    private final BitSet expandedBackward = new BitSet();
    private final List<TracedSide> sides = new ArrayList<>();
    private final List<TracedSide.Minimum> leastF = new ArrayList<>();
    private final List<TracedSide.Minimum> leastG = new ArrayList<>();
    private final Moves moves = new Moves();
    /** By side, its least g for a state that the other side has expanded. Only a blind two-way search keeps it. */
    private final double[] crossings = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};

    private final boolean isBlindTwoWay;
    private double best;
    private @Nullable Discovery bestFoundBy;
    private int calls;
    private double leastKey;
    private boolean proven;

    public TracedSearch(Space space, Variant variant) {
        this.space = space;
        this.variant = variant;
        isBlindTwoWay = variant.algorithm().isBlindTwoWay();
        sides.add(new TracedSide(space, Side.FORWARD, variant, expandedForward, expandedBackward));
        if (isTwoWay()) {
            sides.add(new TracedSide(space, Side.BACKWARD, variant, expandedBackward, expandedForward));
        }
        best = space.isGoal(space.start()) ? 0 : Double.POSITIVE_INFINITY;
        proven = proves();
    }

    boolean isTwoWay() {
        return variant.algorithm().isTwoWay();
    }

    TracedSide side(Side side) {
        return sides.get(side.ordinal());
    }

    /** Infinity for a state that the side has not generated. */
    public double g(Side side, int state) {
        return side(side).g(state);
    }

    public void expand(Side side, int state, @Nullable Listener listener) {
        TracedSide own = side(side);
        double base = own.g(state);
        boolean stacks = variant.isStack();
        boolean changesNothing = own.wasGenerated(state) && !own.isOpen(state);
        own.close(state);
        if (changesNothing) {
            calls++;
            return;
        }
        noteCrossing(side.other(), state);
        space.expand(side, state, moves);
        for (int i = 0; i < moves.size(); i++) {
            int child = moves.state(i);
            double cost = stacks ? -1.0 - calls : base + (variant.countsSteps() ? 1 : moves.cost(i));
            boolean taken = own.offer(child, cost);
            noteCrossing(side, child);
            if (listener != null) {
                listener.generated(child, moves.cost(i), taken);
            }
            if (taken && cost + costToFinish(side, child) < best) {
                best = cost + costToFinish(side, child);
                bestFoundBy = new Discovery(calls, side, child);
            }
        }
        calls++;
        proven = proven || proves();
    }

    private void noteCrossing(Side side, int state) {
        if (isBlindTwoWay && (side == Side.FORWARD ? expandedBackward : expandedForward).get(state)) {
            crossings[side.ordinal()] = Math.min(crossings[side.ordinal()], g(side, state));
        }
    }

    /** The key at which a side takes a state that the other has expanded, which is where the oldest rule stops. */
    double crossing(Side side) {
        return crossings[side.ordinal()];
    }

    private double costToFinish(Side side, int state) {
        if (isTwoWay()) {
            return side(side.other()).g(state);
        }
        return space.isGoal(state) ? 0 : Double.POSITIVE_INFINITY;
    }

    private boolean proves() {
        if (!isTwoWay()) {
            boolean keepsPeak = variant.algorithm().has(Algorithm.Trait.KEEPS_PEAK);
            leastKey = Math.max(
                    keepsPeak ? leastKey : Double.NEGATIVE_INFINITY,
                    sides.get(0).leastKey().value());
            if (variant.algorithm().isLimited()) {
                return best <= variant.search().depth()
                        || leastKey >= variant.search().depth();
            }
            return (variant.stopsAtAnyGoal() && Double.isFinite(best)) || Costs.atMost(best, leastKey);
        }
        double forward = sides.get(0).leastKey().value();
        double backward = sides.get(1).leastKey().value();
        if (Double.isInfinite(best) || Double.isInfinite(Math.max(forward, backward))) {
            return Double.isInfinite(Math.max(forward, backward));
        }
        return Costs.atMost(
                best,
                isBlindTwoWay
                        ? forward + backward + space.leastStepCost()
                        : Math.max(Math.min(forward, backward), twoWayBound()));
    }

    /** The larger of each side's least f, and of the two least g joined by one step. Needed only once there is a U. */
    private double twoWayBound() {
        if (leastF.isEmpty()) {
            for (TracedSide side : sides) {
                leastF.add(side.track(Priority.F, state -> true));
                leastG.add(side.track(Priority.G, state -> !Costs.atMost(best, side.g(state) + side.h(state))));
            }
        }
        return Math.max(
                Math.max(leastF.get(0).value(), leastF.get(1).value()),
                leastG.get(0).value() + leastG.get(1).value() + space.leastStepCost());
    }

    /** The side that holds the least key. */
    TracedSide leadingSide() {
        TracedSide forward = sides.get(0);
        return isTwoWay()
                        && sides.get(1).leastKey().value() < forward.leastKey().value()
                ? sides.get(1)
                : forward;
    }

    /** The side whose least key a call on {@code side} is held to. */
    TracedSide rivalOf(Side side) {
        return variant.search().anySide() ? side(side) : leadingSide();
    }

    /** The greatest key that a call on this side may now take. */
    double allowedKey(Side side) {
        return isTwoWay() ? rivalOf(side).leastKey().value() : leastKey;
    }

    /** The cost of the best path found so far, or infinity. */
    double best() {
        return best;
    }

    /** How the best path was found; nothing if there is none, or the start is a goal. */
    public Optional<Discovery> bestFoundBy() {
        return Optional.ofNullable(bestFoundBy);
    }

    boolean isProven() {
        return proven;
    }

    boolean wasExpanded(int state) {
        return expandedForward.get(state) || expandedBackward.get(state);
    }

    int statesExpanded() {
        return expandedForward.cardinality() + expandedBackward.cardinality();
    }

    long timesReached() {
        return sides.stream().mapToLong(TracedSide::timesReached).sum();
    }
}
