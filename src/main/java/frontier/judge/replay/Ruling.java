package frontier.judge.replay;

import frontier.judge.evidence.Fault;
import frontier.problemset.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of one run.
 *
 * @param cost the cost of the answer: -1 for "no path", and null for an answer that has none
 */
public record Ruling(Verdict verdict, @Nullable Double cost, String message, Fault fault) {
    public Ruling(Verdict verdict, @Nullable Double cost, String message) {
        this(verdict, cost, message, Fault.NONE);
    }

    /** A ruling on a run that has no cost. */
    public static Ruling failure(Verdict verdict, String message) {
        return new Ruling(verdict, null, message);
    }

    /** The same ruling, pointing at the states that its message names. */
    public Ruling marking(Fault.Mark... marks) {
        return new Ruling(verdict, cost, message, Fault.of(marks));
    }
}
