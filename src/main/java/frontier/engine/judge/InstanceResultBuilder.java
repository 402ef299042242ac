package frontier.engine.judge;

import frontier.engine.judge.report.Informedness;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.SmallGraph;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.space.Definition;
import frontier.wire.Budget;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One instance's result while it is being gathered, perhaps from several runs. */
public final class InstanceResultBuilder {
    /** Its place among the instances of its stage, from 0. A counterexample has -1. */
    public final int index;

    public final Instance instance;
    public final ReferenceResult reference;

    public Ruling ruling =
            Ruling.failure(Verdict.NOT_RUN, "Not run, because earlier instances of this task had to be stopped.");
    public long expansions;
    public long steps;

    /** Set on a counterexample alone. */
    public @Nullable SmallGraph graph;

    /** Set where a heuristic has passed its audit. */
    public @Nullable Informedness informedness;

    long nanos;

    String output = "";

    /** How much of its text the {@link TextAllowance} has counted. */
    int charsKept;

    private double budgetUsed;

    InstanceResultBuilder(int index, Instance instance, ReferenceResult reference) {
        this.index = index;
        this.instance = instance;
        this.reference = reference;
    }

    /** For a problem that may be reported as its task's counterexample. */
    public static InstanceResultBuilder ofCounterexample(Definition problem, double optimalCost) {
        return new InstanceResultBuilder(
                -1, Instance.counterexample(problem), ReferenceResult.of(optimalCost, 0, Map.of(), 0, List.of()));
    }

    /** A blank result for the same instance, which no report will have. */
    public InstanceResultBuilder rerun() {
        return new InstanceResultBuilder(index, instance, reference);
    }

    /** Notes how much of some budget was used. The report gives the fullest. */
    public void used(double amount, double budget) {
        budgetUsed = Math.max(budgetUsed, Math.round(1000 * amount / budget) / 1000.0);
    }

    void printed(String text) {
        output = StringUtils.left(output + text, Budget.SHOWN_BYTES);
    }

    void cutMessage() {
        String cut = StringUtils.abbreviate(ruling.message(), InstanceReport.SHORT_MESSAGE_CHARS);
        ruling = ruling.saying(cut);
    }

    /** {@code note} is put after its message. */
    InstanceReport report(Task task, String note) {
        return new InstanceReport(
                instance.name(),
                instance.hidden(),
                instance.counted(),
                ruling.verdict(),
                ruling.diagnosis().map(Diagnosis::code).orElse(null),
                task.share(ruling.verdict()),
                ruling.cost(),
                reference.optimalCost(),
                expansions,
                steps,
                budgetUsed,
                reference.expansions(),
                reference.tieRange(),
                reference.tierShare(),
                informedness,
                graph,
                note.isEmpty() ? ruling.message() : ruling.message() + note,
                output,
                Duration.ofNanos(nanos).toMillis());
    }
}
