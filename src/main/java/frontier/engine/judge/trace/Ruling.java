package frontier.engine.judge.trace;

import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Verdict;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of one run.
 *
 * @param cost the cost of the answer: -1 for "no path", and null for an answer that has none
 * @param fact what happened
 * @param cause null where the verdict and the fact say all that is known
 */
public record Ruling(
        Verdict verdict,
        @Nullable Double cost,
        String fact,
        @Nullable Cause cause,
        FaultLocation fault) {
    public Ruling(Verdict verdict, @Nullable Double cost, String fact) {
        this(verdict, cost, fact, null, FaultLocation.NONE);
    }

    public static Ruling accepted(double cost) {
        return new Ruling(Verdict.ACCEPTED, cost, "");
    }

    /** A ruling on a run that has no cost. */
    public static Ruling failure(Verdict verdict, String fact) {
        return new Ruling(verdict, null, fact);
    }

    public String message() {
        return cause == null || cause.advice().isEmpty() ? fact : fact + " " + cause.advice();
    }

    /** Nothing unless the run was refused. */
    public Optional<Diagnosis> diagnosis() {
        return cause == null ? Diagnosis.of(verdict) : Optional.of(cause.diagnosis());
    }

    /** The same ruling, pointing at the states that its message names. */
    public Ruling marking(FaultLocation.Mark... marks) {
        return new Ruling(verdict, cost, fact, cause, FaultLocation.of(marks));
    }

    public Ruling blaming(Cause other) {
        return new Ruling(verdict, cost, fact, other, fault);
    }

    /** The same ruling, with a diagnosis that its fact explains already. */
    public Ruling diagnosed(Diagnosis diagnosis) {
        return blaming(new Cause(diagnosis, ""));
    }

    public Ruling withCost(double other) {
        return new Ruling(verdict, other, fact, cause, fault);
    }

    /** The same ruling, with one text in place of its fact and its advice. */
    public Ruling saying(String message) {
        return new Ruling(verdict, cost, message, cause == null ? null : new Cause(cause.diagnosis(), ""), fault);
    }
}
