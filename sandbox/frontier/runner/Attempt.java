package frontier.runner;

import frontier.api.Point;
import frontier.runner.loading.StackTraces;
import frontier.runner.meter.Meter;
import frontier.runner.meter.Referee;
import frontier.space.Side;
import frontier.wire.Budget;
import frontier.wire.Outcome;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One instance's account of what a solver has used, and the way to end the run when it breaks a rule. */
final class Attempt implements Referee {
    private final Runner runner;
    private final Budget budget;
    private int expansions;
    private long estimates;
    private long peakEstimateSteps;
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
        if (expansions++ == budget.items()) {
            throw overBudget(
                    "The search was stopped after %,d expansions. Does it remember the states that it has"
                            + " expanded, and end when OPEN is empty?",
                    budget.items());
        }
        runner.replies().call(side, state);
    }

    /** Asks a heuristic once, which earns it more steps, and tells the judge the value. */
    double estimate(IntToDoubleFunction heuristic, int state) {
        Meter.raiseBudgetTo(budget.stepsAfter(++estimates));
        long before = Meter.used();
        double value = heuristic.applyAsDouble(state);
        peakEstimateSteps = Math.max(peakEstimateSteps, Meter.used() - before);
        if (peakEstimateSteps > budget.peakEstimateSteps()) {
            throw overBudget(
                    "Call %,d of estimate took %,d steps, and this task allows one call %,d. Does it search? A table that"
                            + " every call needs belongs in prepare.",
                    estimates, peakEstimateSteps, budget.peakEstimateSteps());
        }
        runner.replies().value(value);
        return value;
    }

    /** Tells the judge of a route's point. They are counted from 1. */
    void passed(int number, Point point) {
        if (2 * number > budget.items()) {
            throw overBudget(
                    "The route has more than %,d points. Give only its ends, and the points where it turns.",
                    budget.items() / 2);
        }
        runner.replies().value(point.x());
        runner.replies().value(point.y());
    }

    void named(String action) {
        runner.replies().name(action);
    }

    long peakEstimateSteps() {
        return peakEstimateSteps;
    }

    void checkLoaded(long bytes) {
        if (bytes > budget.loadedBytes()) {
            throw overBudget(
                    "The code loaded more than the %,d bytes of classes and resources that this task allows."
                            + " Compute your tables rather than shipping them.",
                    budget.loadedBytes());
        }
    }

    void checkPathLength(int length) {
        if (length > budget.items()) {
            throw overBudget("The path has more than %,d steps.", budget.items());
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

    @SuppressWarnings("AnnotateFormatMethod") // The runner has no library to take that annotation from.
    private Error overBudget(String format, Object... numbers) {
        return abort(Outcome.Cause.OVER_BUDGET, String.format(Locale.ROOT, format, numbers));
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
        Optional<byte[]> content = runner.program().resource(name);
        content.ifPresent(bytes -> runner.loaded(bytes.length));
        return content.map(ByteArrayInputStream::new).orElse(null);
    }
}
