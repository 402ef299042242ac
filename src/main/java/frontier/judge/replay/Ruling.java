package frontier.judge.replay;

import frontier.problemset.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of one run.
 *
 * @param cost the cost of the answer: -1 for "no path", and null for an answer that has none
 */
public record Ruling(Verdict verdict, @Nullable Double cost, String message) {
    /** A ruling on a run that has no cost. */
    public static Ruling failure(Verdict verdict, String message) {
        return new Ruling(verdict, null, message);
    }
}
