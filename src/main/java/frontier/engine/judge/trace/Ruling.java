package frontier.engine.judge.trace;

import frontier.engine.problemset.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of one run.
 *
 * @param cost the cost of the answer: -1 for "no path", and null for an answer that has none
 */
public record Ruling(Verdict verdict, @Nullable Double cost, String message, FaultLocation fault) {
    public Ruling(Verdict verdict, @Nullable Double cost, String message) {
        this(verdict, cost, message, FaultLocation.NONE);
    }

    public static Ruling accepted(double cost) {
        return new Ruling(Verdict.ACCEPTED, cost, "");
    }
    /** A ruling on a run that has no cost. */
    public static Ruling failure(Verdict verdict, String message) {
        return new Ruling(verdict, null, message);
    }

    /** The same ruling, pointing at the states that its message names. */
    public Ruling marking(FaultLocation.Mark... marks) {
        return new Ruling(verdict, cost, message, FaultLocation.of(marks));
    }
}
