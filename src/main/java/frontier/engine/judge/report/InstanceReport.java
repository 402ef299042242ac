package frontier.engine.judge.report;

import frontier.common.Decimals;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.Verdict;
import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a solver did on one instance.
 *
 * @param diagnosis the {@linkplain Diagnosis#code code} of the likely cause of a refusal; null in a report of schema 1
 * @param share the share of the task's points that the verdict earned when it was given
 * @param cost the cost of the answer: -1 for "no path", and null where there was no answer with a cost
 * @param steps the work that the guard's meter counted
 * @param budgetUsed the largest share that it used of any budget
 * @param reference the reference algorithms' expansions by name, and the floor
 * @param tieRange null where the task's algorithm has no such range, or it is too costly to count
 * @param tierShare as in {@link Tiers}
 * @param informedness null unless a heuristic passed its audit
 * @param graph null unless this is a counterexample
 * @param output the beginning of what the solver printed
 * @param millis wall-clock time, the only part of a report that varies between runs
 */
public record InstanceReport(
        String name,
        boolean hidden,
        boolean counted,
        Verdict verdict,
        @Nullable String diagnosis,
        double share,
        @Nullable Double cost,
        @Nullable Double optimalCost,
        long expansions,
        long steps,
        double budgetUsed,
        Map<String, Long> reference,
        @Nullable TieRange tieRange,
        double tierShare,
        @Nullable Informedness informedness,
        @Nullable SmallGraph graph,
        String message,
        String output,
        long millis)
        implements Numbered.Item, Serializable {
    /** The name under which {@link #reference} has the fewest expansions that any search can make. */
    public static final String FLOOR = "floor";

    /** The output of the first instance whose own there was no room for. Later ones have none. */
    public static final String OUTPUT_DROPPED =
            "[This task has printed a great deal, so what it printed from here on is not all kept.]";

    /** A message that there is no room for is cut to this. */
    public static final int SHORT_MESSAGE_CHARS = 160;

    public boolean failed() {
        return verdict.isFailure();
    }

    @Override
    public boolean listed() {
        return graph == null;
    }

    /** Nothing unless it was refused. */
    public Optional<Diagnosis> cause() {
        return Optional.ofNullable(diagnosis).flatMap(Diagnosis::withCode).or(() -> Diagnosis.of(verdict));
    }

    /** Whether another report could be of the same run. Its prices of steps and its wording may be another release's. */
    public boolean isOfSameRunAs(InstanceReport other) {
        return verdict == other.verdict
                && expansions == other.expansions
                && Objects.equals(cost, other.cost)
                && Objects.equals(graph, other.graph)
                && (outputWithoutHashes().equals(other.outputWithoutHashes()) || !hasOutput() || !other.hasOutput());
    }

    /** An array prints its identity hash, which can be a little higher where the JDK's caches are colder. */
    private String outputWithoutHashes() {
        return output.replaceAll("(/0x|@)\\p{XDigit}+", "@");
    }

    private boolean hasOutput() {
        return !output.isEmpty() && !output.equals(OUTPUT_DROPPED);
    }

    /** A reference's expansions, or a dash where it has none. */
    public String describeReference(String key) {
        Long count = reference.get(key);
        return count == null ? "-" : Decimals.count(count);
    }
}
