package frontier.runner.domain;

import frontier.api.Domain;
import frontier.runner.loading.StackTraces;
import frontier.runner.meter.Meter;
import frontier.runner.meter.Referee;
import frontier.wire.Outcome;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One loaded copy of a set's domain. Its code runs on a meter of its own, and its faults are worded for its author. */
public final class DomainCopy implements Referee {
    /** For reading an instance and making its heuristics, which may build tables. */
    static final long SET_UP_STEPS = 2_000_000_000L;

    /** For one state's moves, with the estimates and hash codes of the states that they lead to. */
    static final long STEPS = 100_000_000L;

    private static final int MOST_PRINTED_BYTES = 1 << 20;
    private static final int MOST_STATE_CHARS = 400;

    /** The JVM that the copy is in. */
    public interface Keeper {
        /** Ends the JVM, and so never returns. */
        Error fault(Outcome.Cause cause, String message);

        /** Hears that the domain's code is about to run, or has returned. */
        default void running(@Nullable DomainCopy copy) {}
    }

    /** Some of the domain's code, which may throw anything. */
    @FunctionalInterface
    interface Work<T> {
        T run() throws Throwable;
    }

    private final ClassLoader loader;
    private final Keeper keeper;
    private String method = "";
    private @Nullable Object state;
    private long steps;
    private long printed;

    /** A fault that has been worded but for its state. */
    private @Nullable String unplaced;

    private Outcome.Cause firstCause = Outcome.Cause.THREW;

    public DomainCopy(ClassLoader loader, Keeper keeper) {
        this.loader = loader;
        this.keeper = keeper;
    }

    /** Runs some work. A meter that was running stands still meanwhile. */
    <T> T call(long budget, Work<T> work) {
        steps = budget;
        printed = 0;
        keeper.running(this);
        Meter.suspend(this, budget);
        T result;
        try {
            result = work.run();
        } catch (Throwable e) {
            Meter.caught(e);
            throw abort(Outcome.Cause.THREW, StackTraces.describe(e));
        }
        Meter.resume();
        keeper.running(null);
        return result;
    }

    /** Names what is about to be called, and on which state, in case it fails. */
    void at(String next, @Nullable Object on) {
        method = next;
        state = on;
    }

    /** Call it within {@link #call}. */
    @SuppressWarnings("unchecked") // Its states are only ever handed back to it.
    Domain<Object> instantiate(String className) throws Throwable {
        at("The constructor of " + className, null);
        Constructor<?> constructor = loader.loadClass(className).getDeclaredConstructor();
        constructor.setAccessible(true);
        try {
            return (Domain<Object>) constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    <T> T notNull(@Nullable T value) {
        if (value == null) {
            throw breach(method + " gave null.");
        }
        return value;
    }

    /** Ends the JVM for a breach of the contract, at the state that was last {@linkplain #at named}. */
    Error breach(String sentence) {
        return abort(Outcome.Cause.UNUSABLE_ANSWER, sentence);
    }

    /** A state in a message. Call it within {@link #call}. */
    static String brief(@Nullable Object state) {
        String text = String.valueOf(String.valueOf(state));
        return text.length() > MOST_STATE_CHARS ? text.substring(0, MOST_STATE_CHARS) + "..." : text;
    }

    /** What a domain prints is dropped. */
    public void print(int bytes) {
        printed += bytes;
        if (printed > MOST_PRINTED_BYTES) {
            printed = 0;
            throw abort(Outcome.Cause.OVER_BUDGET, whereabouts());
        }
    }

    @Override
    public Error abort(Outcome.Cause cause, String detail) {
        if (cause == Outcome.Cause.OUT_OF_MEMORY) {
            return keeper.fault(cause, method);
        }
        if (unplaced != null) {
            // Its toString has failed too.
            return keeper.fault(firstCause, unplaced);
        }
        firstCause = cause;
        unplaced = word(cause, detail);
        String where = "";
        if (state != null) {
            Meter.begin(this, STEPS);
            try {
                where = "\nThe state: " + brief(state);
            } catch (Throwable another) {
                // The first fault is the one to tell.
            }
        }
        return keeper.fault(cause, unplaced + where);
    }

    private String word(Outcome.Cause cause, String detail) {
        return switch (cause) {
            case THREW -> method + " threw " + detail;
            case OUT_OF_STEPS ->
                String.format(
                        Locale.ROOT,
                        "%s did not return within %,d steps. Is there a loop that never ends? It was stopped%s",
                        method,
                        steps,
                        detail);
            case OVER_BUDGET ->
                method + " printed more than 1 MB. Is there a print in a loop that never ends?" + detail;
            case OUT_OF_STACK -> method + " overflowed the stack. Does a recursion never end?";
            case UNUSABLE_ANSWER -> detail;
            default -> method + " was stopped. A domain has the same limits as a student's code. " + detail;
        };
    }

    @Override
    public String whereabouts() {
        return StackTraces.studentFrames(new Throwable());
    }

    @Override
    public @Nullable InputStream resource(String name) {
        return null;
    }
}
