package frontier.judge;

import frontier.judge.replay.Ruling;
import frontier.judge.report.InstanceReport;
import frontier.problemset.Instance;
import frontier.problemset.Task;
import frontier.problemset.Verdict;
import frontier.runner.wire.Budget;
import java.time.Duration;
import org.apache.commons.lang3.StringUtils;

/** One instance's result while it is being gathered, perhaps from several runs. */
final class Finding {
    final Instance instance;
    final Reference reference;

    Ruling ruling =
            Ruling.failure(Verdict.NOT_RUN, "Not run, because earlier instances of this task had to be stopped.");
    long expansions;
    long steps;
    long nanos;

    private double budgetUsed;
    private String output = "";

    Finding(Instance instance, Reference reference) {
        this.instance = instance;
        this.reference = reference;
    }

    /** Notes how much of some budget was used. The report gives the fullest. */
    void used(double amount, double budget) {
        budgetUsed = Math.max(budgetUsed, Math.round(1000 * amount / budget) / 1000.0);
    }

    void printed(String text) {
        output = StringUtils.left(output + text, Budget.SHOWN_BYTES);
    }

    InstanceReport report(Task task) {
        return new InstanceReport(
                instance.name(),
                instance.hidden(),
                instance.counted(),
                ruling.verdict(),
                task.share(ruling.verdict()),
                ruling.cost(),
                reference.optimalCost(),
                expansions,
                steps,
                budgetUsed,
                reference.expansions(),
                reference.tieRange(),
                ruling.message(),
                output,
                Duration.ofNanos(nanos).toMillis());
    }
}
