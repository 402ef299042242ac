package frontier.engine.judge;

import static java.util.Objects.requireNonNull;

import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TieRange;
import frontier.engine.judge.report.Tiers;
import frontier.search.SearchResult;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one instance before any submission runs. A number that its task has no use for is 0.
 *
 * @param optimalCost -1 where there is no path; null for a planner's tour that is too long to solve
 * @param fewestSteps the fewest moves to a goal
 * @param expansions by reference algorithm; one that does not apply, or could not finish, is left out
 * @param costs the cost that each of those found
 * @param states for a heuristic, the states reachable from the start, counted until past the audit's limit; for a
 *     formulation, the most that a breadth-first search on minimal states can expand
 * @param optimalPath for a heuristic, the actions of a cheapest path
 * @param tieRange for a solver, where its algorithm has one
 * @param treeSize for a solver that needs no closed list, the most expansions that it can need
 * @param tierShare as in {@link Tiers}
 */
public record ReferenceResult(
        @Nullable Double optimalCost,
        int fewestSteps,
        Map<String, Long> expansions,
        Map<String, Double> costs,
        int states,
        List<String> optimalPath,
        @Nullable TieRange tieRange,
        long treeSize,
        double tierShare)
        implements Serializable {

    /** From the results of some references, by name. */
    public static ReferenceResult of(
            @Nullable Double cost, int fewestSteps, Map<String, SearchResult> results, int states, List<String> path) {
        Map<String, Long> expansions = new LinkedHashMap<>();
        Map<String, Double> costs = new LinkedHashMap<>();
        results.forEach((name, result) -> {
            if (result.finished()) {
                expansions.put(name, result.expansions());
                costs.put(name, result.cost());
            }
        });
        return new ReferenceResult(cost, fewestSteps, expansions, costs, states, path, null, 0, 0);
    }
    /** The optimal cost, for the tasks that always have one. */
    public double cheapest() {
        return requireNonNull(optimalCost);
    }

    /** The optimal cost, or infinity where there is no path. */
    public double bound() {
        return cheapest() == SearchResult.NO_PATH ? Double.POSITIVE_INFINITY : cheapest();
    }

    public long mostExpansions() {
        return expansions.values().stream().reduce(treeSize, Math::max);
    }

    public ReferenceResult withTieRange(@Nullable TieRange range) {
        return new ReferenceResult(
                optimalCost, fewestSteps, expansions, costs, states, optimalPath, range, treeSize, tierShare);
    }

    public ReferenceResult withTreeSize(long size) {
        return new ReferenceResult(
                optimalCost, fewestSteps, expansions, costs, states, optimalPath, tieRange, size, tierShare);
    }

    /** The part that verdicts and budgets follow. The floor is only shown, and a version may have been stored without it. */
    public ReferenceResult withoutFloor() {
        Map<String, Long> counts = new LinkedHashMap<>(expansions);
        Map<String, Double> found = new LinkedHashMap<>(costs);
        counts.remove(InstanceReport.FLOOR);
        found.remove(InstanceReport.FLOOR);
        return new ReferenceResult(
                optimalCost, fewestSteps, counts, found, states, optimalPath, tieRange, treeSize, tierShare);
    }

    public ReferenceResult withTierShare(double share) {
        return new ReferenceResult(
                optimalCost, fewestSteps, expansions, costs, states, optimalPath, tieRange, treeSize, share);
    }
}
