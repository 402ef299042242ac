package frontier.runner;

import frontier.domain.Side;
import frontier.runner.guard.Referee;
import frontier.runner.wire.Budget;
import frontier.runner.wire.Outcome;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One instance's account of what a solver has used, and the way to end the run when it breaks a rule. */
final class Attempt implements Referee {
    private final Runner runner;
    private final Budget budget;
    private int expansions;
    private long printed;

    Attempt(Runner runner, Budget budget) {
        this.runner = runner;
        this.budget = budget;
    }

    /** False for a problem that a solver kept from an earlier instance. */
    boolean isCurrent() {
        return equals(runner.attempt());
    }

    void expanded(Side side, int state) {
        if (expansions++ == budget.expansions()) {
            throw overBudget(
                    "The search was stopped after %,d expansions. Does it remember the states that it has"
                            + " expanded, and end when OPEN is empty?",
                    budget.expansions());
        }
        runner.replies().call(side, state);
    }

    void checkPathLength(int length) {
        if (length > budget.expansions()) {
            throw overBudget("The path has more than %,d states.", budget.expansions());
        }
    }

    void print(byte[] bytes, int offset, int length) {
        if (printed < Budget.SHOWN_BYTES && length > 0) {
            runner.replies().output(bytes, offset, (int) Math.min(length, Budget.SHOWN_BYTES - printed));
        }
        printed += length;
        if (printed > Budget.PRINTED_BYTES) {
            throw overBudget(
                    "The solver printed more than %d MB. Is there a print in a loop that never ends?",
                    Budget.PRINTED_BYTES >> 20);
        }
    }

    private Error overBudget(String format, long limit) {
        return abort(Outcome.Cause.OVER_BUDGET, String.format(Locale.ROOT, format, limit));
    }

    @Override
    public Error abort(Outcome.Cause cause, String detail) {
        return runner.abort(cause, detail);
    }

    @Override
    public String whereabouts() {
        return StackTraces.studentFrames(new Throwable());
    }

    @Override
    public @Nullable InputStream resource(String name) {
        return runner.program().resource(name).map(ByteArrayInputStream::new).orElse(null);
    }
}
