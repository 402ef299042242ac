package frontier.engine.judge.report;

import frontier.common.Decimals;
import frontier.engine.problemset.Scoring;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * The tier that a task's instances reach. The visible ones set it, and hidden ones that are about as hard confirm it.
 *
 * <p>An instance's <em>tier share</em> is the part of the task's total that the references expect it to take. A result divided
 * by its share therefore predicts the total. A hidden instance that is too easy to
 * predict anything has a share of 0, and so has every instance of a set that was verified before there were shares.
 */
public record Tiers(Scoring scoring, List<InstanceReport> instances) {
    /** A total stands if half of the hidden instances each predict no more than so many times that. */
    private static final double ROOM_IN_EXPANSIONS = 2;

    /** By the luck of its ties, a greedy tour can be a tenth shorter on one maze than on others like it. */
    private static final double ROOM_IN_COST = 1.15;

    /** A ratio stands if they each exceed 1 by no more than twice what it does, and this much besides. */
    private static final double ROOM_IN_RATIO = 0.001;

    /** The points of an accepted answer. */
    double points() {
        return having(InstanceReport::counted).isEmpty() ? scoring.base() : scoring.pointsFor(total());
    }

    private double total() {
        return isConfirmed() ? claimed() : Math.max(claimed(), predictedBy(witnesses()));
    }

    /** What the visible instances predict, or the true total if that is better. */
    private double claimed() {
        List<InstanceReport> counted = having(InstanceReport::counted);
        List<InstanceReport> visible = having(one -> one.counted() && !one.hidden());
        if (share(visible) == 0) {
            return sum(counted);
        }
        return counted.size() > visible.size() ? Math.min(predictedBy(visible), sum(counted)) : predictedBy(visible);
    }

    private boolean isConfirmed() {
        double room = scoring.tiersOnCost() ? ROOM_IN_COST : ROOM_IN_EXPANSIONS;
        double most = scoring.tiersOnRatio() ? 2 * claimed() - 1 + ROOM_IN_RATIO : room * claimed();
        long agreeing = witnesses().stream()
                .filter(one -> predictedBy(List.of(one)) <= most)
                .count();
        return 2 * agreeing >= witnesses().size();
    }

    private List<InstanceReport> witnesses() {
        return having(one -> one.hidden() && one.tierShare() > 0);
    }

    private double predictedBy(List<InstanceReport> some) {
        // Shares that make up the whole may add up to not quite 1.
        return scoring.tiersOnRatio() || Math.abs(share(some) - 1) < 1e-9 ? sum(some) : sum(some) / share(some);
    }

    private static double share(List<InstanceReport> some) {
        return some.stream().mapToDouble(InstanceReport::tierShare).sum();
    }

    /** The expansions of some instances, or their cost or its ratio where the tiers are on that. */
    double sum(List<InstanceReport> some) {
        if (scoring.tiersOnRatio()) {
            return ratio(some);
        }
        return some.stream()
                .mapToDouble(one -> scoring.tiersOnCost()
                        ? Objects.requireNonNullElse(one.cost(), Double.POSITIVE_INFINITY)
                        : (double) one.expansions())
                .sum();
    }

    /** An instance with no route adds nothing. It is infinite if one was answered without a length. */
    private static double ratio(List<InstanceReport> some) {
        double length = 0;
        double shortest = 0;
        for (InstanceReport one : some) {
            double optimal = Objects.requireNonNullElse(one.optimalCost(), 0.0);
            Double cost = one.cost();
            if (cost == null || (cost < 0 && optimal >= 0)) {
                return Double.POSITIVE_INFINITY;
            }
            length += Math.max(0, cost);
            shortest += Math.max(0, optimal);
        }
        return shortest > 0 ? length / shortest : 1;
    }

    /** It is rounded up, so that a ratio which misses a tier never looks as if it had reached it. */
    static String describeRatio(double ratio) {
        return Decimals.show(Math.ceil(ratio * 1e5 - 1e-6) / 1e5) + " times the shortest";
    }

    List<InstanceReport> having(Predicate<InstanceReport> test) {
        return instances.stream().filter(test).toList();
    }

    /** Why it earns no more. Empty if it has the best tier. */
    String explain() {
        double total = total();
        return scoring.tiers().stream()
                .filter(tier -> tier.points() > scoring.pointsFor(total))
                .max(Comparator.comparingDouble(Scoring.Tier::atMost))
                .map(tier -> describe(total) + " At most " + Decimals.show(tier.atMost()) + " would earn "
                        + Decimals.show(tier.points()) + " points.")
                .orElse("");
    }

    private String describe(double total) {
        double plain = sum(having(InstanceReport::counted));
        String start = scoring.tiersOnRatio()
                ? "The total length is " + describeRatio(plain)
                : (scoring.tiersOnCost() ? "The total cost is " : "The total of expansions is ") + Decimals.show(plain);
        String about =
                scoring.tiersOnRatio() ? " " + describeRatio(total) : " about " + Decimals.count(Math.round(total));
        if (!isConfirmed()) {
            return start + ", but hidden instances that are as hard do not confirm that. They predict" + about
                    + ", and the tier goes by them.";
        }
        return total == plain ? start + "." : start + ", which stands for" + about + " with the hidden instances.";
    }
}
