package frontier.judge.report;

import frontier.problemset.Decimals;
import frontier.problemset.Verdict;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a solver did on one instance.
 *
 * @param share the share of the task's points that the verdict earned when it was given
 * @param cost the cost of the answer: -1 for "no path", and null where there was no answer with a cost
 * @param steps the work that the guard's meter counted
 * @param budgetUsed the largest share that it used of any budget
 * @param reference the reference algorithms' expansions, by name
 * @param tieRange null where the task's algorithm has no such range, or it is too costly to count
 * @param output the beginning of what the solver printed
 * @param millis wall-clock time, the only part of a report that varies between runs
 */
public record InstanceReport(
        String name,
        boolean hidden,
        boolean counted,
        Verdict verdict,
        double share,
        @Nullable Double cost,
        @Nullable Double optimalCost,
        long expansions,
        long steps,
        double budgetUsed,
        Map<String, Long> reference,
        @Nullable TieRange tieRange,
        String message,
        String output,
        long millis) {

    /** A reference's expansions, or a dash where it has none. */
    public String describeReference(String key) {
        Long count = reference.get(key);
        return count == null ? "-" : Decimals.count(count);
    }
}
