package frontier.runner;

import static java.util.Objects.requireNonNull;

import frontier.runner.guard.Chance;
import frontier.runner.guard.Meter;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Program;
import frontier.runner.wire.ReplyWriter;
import frontier.runner.wire.Request;
import frontier.runner.wire.RequestReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Serves one submission: reads the judge's requests and runs the solver on each instance. */
public final class Runner {
    private final RequestReader requests;
    private final ReplyWriter replies;
    private final Runnable exit;
    private Program program = new Program(Map.of(), Map.of());
    private @Nullable Attempt attempt;

    /** Let go of at the end, so that there is room to report a full heap. */
    @SuppressWarnings("unused")
    private byte @Nullable [] ballast = new byte[1 << 20];

    /**
     * Makes a runner on a pair of streams.
     *
     * @param exit stops the calling thread for good; used when a solver breaks a rule
     */
    public Runner(InputStream in, OutputStream out, Runnable exit) {
        requests = new RequestReader(in);
        replies = new ReplyWriter(out);
        this.exit = exit;
    }

    /** Answers requests until the judge hangs up. */
    public void serve() throws IOException {
        Request.Begin task = null;
        for (Request request = requests.next(); request != null; request = requests.next()) {
            if (request instanceof Request.Load load) {
                program = load.program();
            } else if (request instanceof Request.Begin begin) {
                task = begin;
                beginTask();
                replies.ready();
            } else if (request instanceof Request.Solve solve) {
                Request.Begin current = requireNonNull(task);
                run(solve, current.twoWay(), () -> instantiate(current.className()));
            }
        }
    }

    /** Drops the last task's classes, and with them whatever they hold. */
    void beginTask() {
        Thread.currentThread().setContextClassLoader(new SubmissionLoader(program));
        Console console = new Console(this::attempt);
        System.setOut(console);
        System.setErr(console);
        Meter.beginTask();
        Chance.beginTask();
    }

    /** Makes a solver. Its constructor is student code, so it may throw anything. */
    @FunctionalInterface
    interface SolverFactory {
        Object make() throws Throwable;
    }

    void run(Request.Solve request, boolean twoWay, SolverFactory factory) {
        attempt = new Attempt(this, request.budget());
        Meter.begin(attempt, request.budget().steps());
        Chance.beginInstance();
        Outcome outcome;
        try {
            TracedProblem problem = twoWay
                    ? new TracedProblem.TwoWay(request.space(), attempt)
                    : new TracedProblem(request.space(), attempt);
            outcome = problem.outcomeOf(problem.solveWith(factory.make()));
        } catch (Throwable e) {
            // This is how the JVM reports a thread that the lock refused.
            if (e.getClass() == OutOfMemoryError.class
                    && String.valueOf(e.getMessage()).contains("native thread")) {
                throw abort(Outcome.Cause.FORBIDDEN, "The solver tried to start a thread.");
            }
            Meter.caught(e);
            outcome = new Outcome.Failed(Outcome.Cause.THREW, StackTraces.describe(e));
        }
        replies.end(outcome, Meter.used());
    }

    private static Object instantiate(String className) throws Throwable {
        Constructor<?> constructor = Thread.currentThread()
                .getContextClassLoader()
                .loadClass(className)
                .getDeclaredConstructor();
        constructor.setAccessible(true);
        try {
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    Error abort(Outcome.Cause cause, String detail) {
        ballast = null;
        try {
            replies.end(new Outcome.Failed(cause, detail), Meter.used());
        } finally {
            exit.run();
        }
        return new AssertionError("The runner outlived its exit");
    }

    Attempt attempt() {
        return requireNonNull(attempt);
    }

    ReplyWriter replies() {
        return replies;
    }

    Program program() {
        return program;
    }
}
