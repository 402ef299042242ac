package frontier.engine.problemset;

import frontier.search.Costs;
import java.io.Serializable;
import java.util.List;

/**
 * How a task's results become points. A report keeps a copy, so that it can be scored again without its hidden instances.
 *
 * @param base the points of an accepted answer that reaches no tier
 * @param tiersOnCost whether the tiers are on total cost, rather than on total expansions
 * @param tiersOnRatio whether that cost is divided by the total optimal cost
 * @param bonus whether the task is left out of the most that can be scored
 * @param group of the tasks with the same group only the best counts; empty for none
 * @param after earlier tasks that must be accepted for this one to score
 */
public record Scoring(
        double points,
        double base,
        List<Tier> tiers,
        boolean tiersOnCost,
        boolean tiersOnRatio,
        boolean perInstance,
        boolean bonus,
        String group,
        List<String> after)
        implements Serializable {

    /** At most so much: so many points. */
    public record Tier(double atMost, double points) implements Serializable {}

    /** The points of an accepted answer with this total. */
    public double pointsFor(double total) {
        return tiers.stream()
                .filter(tier -> Costs.atMost(total, tier.atMost()))
                .mapToDouble(Tier::points)
                .reduce(base, Math::max);
    }
}
