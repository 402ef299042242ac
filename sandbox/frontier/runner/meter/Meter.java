package frontier.runner.meter;

import static java.util.Objects.requireNonNull;

import frontier.wire.Outcome;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Counts the steps and call depth of the one thread that runs student code, and stops it at a broken rule. */
public final class Meter {
    /** Calls of the submission's own methods, one inside another. */
    public static final int MOST_DEPTH = 250_000;

    private static final int MOST_CHARGE_BITS = 60;

    private static @Nullable Referee referee;
    private static long budget;
    private static long left;
    private static long earlier;
    private static int depth;

    /** The count that stands still while a set's own domain runs. */
    private record Suspended(@Nullable Referee referee, long budget, long left, long earlier, int depth) {}

    private static @Nullable Suspended suspended;

    private Meter() {}

    /** Starts a task's clock at zero. */
    public static void beginTask() {
        earlier = 0;
        budget = 0;
        left = 0;
    }

    /** Starts the count for one instance. */
    public static void begin(Referee run, long steps) {
        earlier = elapsed();
        referee = run;
        budget = steps;
        left = steps;
        depth = 0;
    }

    /** Starts a count for other code than the student's, until {@link #resume}. It does not nest. */
    public static void suspend(Referee other, long steps) {
        suspended = new Suspended(referee, budget, left, earlier, depth);
        begin(other, steps);
    }

    /** Goes on with the count that was suspended, if one was. */
    public static void resume() {
        if (suspended != null) {
            referee = suspended.referee;
            budget = suspended.budget;
            left = suspended.left;
            earlier = suspended.earlier;
            depth = suspended.depth;
            suspended = null;
        }
    }

    public static void raiseBudgetTo(long steps) {
        left += steps - budget;
        budget = steps;
    }

    /** The steps used on this instance, which never exceed the budget. */
    public static long used() {
        return budget - Math.max(0, left);
    }

    /** The steps used on this task. */
    static long elapsed() {
        return earlier + used();
    }

    static Referee referee() {
        return requireNonNull(referee);
    }

    public static void charge(int steps) {
        left -= steps;
        if (left < 0) {
            throw stop(Outcome.Cause.OUT_OF_STEPS, "");
        }
    }

    /** Charges an amount that depends on data, and so might be negative or vast. */
    static void chargeSize(long steps) {
        left -= Math.max(0, Math.min(steps, 1L << MOST_CHARGE_BITS));
        charge(0);
    }

    public static void enter() {
        if (++depth > MOST_DEPTH) {
            throw stop(
                    Outcome.Cause.TOO_DEEP,
                    String.format(
                            Locale.ROOT,
                            "StackOverflowError: calls were nested more than %,d deep. Does a recursion never end?",
                            MOST_DEPTH));
        }
    }

    public static void leave() {
        depth--;
    }

    /** Begins every catch block. Where the heap or the stack runs out varies between runs, so neither may be caught. */
    public static void caught(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            throw referee().abort(Outcome.Cause.OUT_OF_MEMORY, "");
        }
        if (thrown instanceof StackOverflowError) {
            throw referee().abort(Outcome.Cause.OUT_OF_STACK, "");
        }
    }

    /** Stands before a use of something that is not on the allow-list. */
    @SuppressWarnings("DoNotCallSuggester")
    public static void forbidden(String explanation) {
        throw stop(Outcome.Cause.FORBIDDEN, explanation);
    }

    /** Stands before a use of something that neither the upload nor this Java has. */
    @SuppressWarnings("DoNotCallSuggester")
    public static void missing(String explanation) {
        throw stop(Outcome.Cause.MISSING, explanation);
    }

    static Error stop(Outcome.Cause cause, String explanation) {
        return referee().abort(cause, explanation + referee().whereabouts());
    }
}
