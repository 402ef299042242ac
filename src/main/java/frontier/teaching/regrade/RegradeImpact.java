package frontier.teaching.regrade;

import frontier.engine.problemset.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a regrade changes. It is stored when the regrade is applied.
 *
 * @param verdicts how many tasks go from each verdict to each other, or to the same
 * @param changes the students whose score changes, or what it is out of
 * @param arrivedSince how many submissions came too late to be in it, and must still be graded on its version
 * @param warnings what a change of version does to marks and overrides
 * @param set null where it is not known: for a regrade that was cancelled, or applied under schema 1
 */
public record RegradeImpact(
        List<Shift> verdicts,
        List<Change> changes,
        int arrivedSince,
        List<String> warnings,
        @Nullable SetChange set) {
    /** A verdict is null where one of the versions has no such task. */
    public record Shift(@Nullable Verdict before, @Nullable Verdict after, int count) {}

    /** A student's total, with hidden results, penalties and overrides. Null is no score yet. */
    public record Change(
            long account,
            String login,
            String name,
            @Nullable Double before,
            @Nullable Double after) {}
}
