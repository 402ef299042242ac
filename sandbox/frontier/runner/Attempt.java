package frontier.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.domain.Side;
import frontier.runner.wire.Budget;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.ReplyWriter;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** One instance's account of what a solver has used, and the way to end the run when it breaks a rule. */
final class Attempt {
    private final ReplyWriter replies;
    private final Budget budget;
    private final Runnable exit;
    private int expansions;
    private long printed;

    /** Held so that there is room to report a full heap. */
    private final AtomicReference<byte[]> ballast;

    Attempt(ReplyWriter replies, Budget budget, Runnable exit, AtomicReference<byte[]> ballast) {
        this.replies = replies;
        this.budget = budget;
        this.exit = exit;
        this.ballast = ballast;
    }

    void expanded(Side side, int state) {
        if (expansions++ == budget.expansions()) {
            throw abort(
                    Outcome.Cause.OVER_BUDGET,
                    "The search was stopped after " + count(budget.expansions()) + " expansions. Does it remember"
                            + " the states that it has expanded, and end when OPEN is empty?");
        }
        replies.call(side, state);
    }

    void checkPathLength(int length) {
        if (length > budget.expansions()) {
            throw abort(Outcome.Cause.OVER_BUDGET, "The path has more than " + count(budget.expansions()) + " states.");
        }
    }

    /** Where the solver's {@code System.out} and {@code System.err} go. */
    PrintStream console() {
        return new PrintStream(
                new OutputStream() {
                    @Override
                    public void write(int value) {
                        write(new byte[] {(byte) value}, 0, 1);
                    }

                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        print(bytes, Objects.checkFromIndexSize(offset, length, bytes.length), length);
                    }
                },
                false,
                UTF_8);
    }

    private void print(byte[] bytes, int offset, int length) {
        if (printed < Budget.SHOWN_BYTES && length > 0) {
            replies.output(bytes, offset, (int) Math.min(length, Budget.SHOWN_BYTES - printed));
        }
        printed += length;
        if (printed > Budget.PRINTED_BYTES) {
            throw abort(
                    Outcome.Cause.OVER_BUDGET,
                    "The solver printed more than " + (Budget.PRINTED_BYTES >> 20)
                            + " MB. Is there a print in a loop that never ends?");
        }
    }

    Error abortForMemory(OutOfMemoryError error) {
        ballast.set(null);
        // This is how the JVM reports a thread that the lock refused.
        if (String.valueOf(error.getMessage()).contains("native thread")) {
            return abort(Outcome.Cause.FORBIDDEN, "The solver tried to start a thread. It must run on the one it has.");
        }
        return abort(Outcome.Cause.OUT_OF_MEMORY, StackTraces.studentFrames(error));
    }

    /** Reports a broken rule and never returns, so no catch or finally block of the solver can undo it. */
    Error abort(Outcome.Cause cause, String detail) {
        try {
            replies.end(new Outcome.Failed(cause, detail));
        } finally {
            exit.run();
        }
        return new AssertionError("The runner outlived its exit");
    }

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
