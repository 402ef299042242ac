package frontier.runner;

import static java.util.Objects.requireNonNull;

import frontier.api.Answer;
import frontier.api.Solver;
import frontier.api.TwoWaySolver;
import frontier.domain.Side;
import frontier.domain.Space;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Program;
import frontier.runner.wire.ReplyWriter;
import frontier.runner.wire.Request;
import frontier.runner.wire.RequestReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Serves one submission: reads the judge's requests and runs the solver on each instance. */
public final class Runner {
    private final RequestReader requests;
    private final ReplyWriter replies;
    private final Runnable exit;
    private final AtomicReference<byte[]> ballast = new AtomicReference<>(new byte[1 << 20]);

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
        Program program = new Program(Map.of(), Map.of());
        Request.Begin task = null;
        ClassLoader loader = null;
        for (Request request = requests.next(); request != null; request = requests.next()) {
            if (request instanceof Request.Load load) {
                program = load.program();
            } else if (request instanceof Request.Begin begin) {
                task = begin;
                loader = new SubmissionLoader(program);
                replies.ready();
            } else if (request instanceof Request.Solve solve) {
                replies.end(run(requireNonNull(task), requireNonNull(loader), solve));
            }
        }
    }

    private Outcome run(Request.Begin task, ClassLoader loader, Request.Solve request) {
        Attempt attempt = new Attempt(replies, request.budget(), exit, ballast);
        PrintStream console = attempt.console();
        System.setOut(console);
        System.setErr(console);
        try {
            Object solver = instantiate(loader.loadClass(task.className()));
            return task.twoWay()
                    ? solve((TwoWaySolver) solver, request.space(), attempt)
                    : solve((Solver) solver, request.space(), attempt);
        } catch (OutOfMemoryError e) {
            throw attempt.abortForMemory(e);
        } catch (Throwable e) {
            return new Outcome.Failed(Outcome.Cause.THREW, StackTraces.describe(e));
        }
    }

    private static Object instantiate(Class<?> type) throws Throwable {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        try {
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    static Outcome solve(Solver solver, Space space, Attempt attempt) {
        TracedProblem problem = new TracedProblem(space, attempt);
        return read(solver.solve(problem, problem.heuristic(Side.FORWARD)), problem, attempt);
    }

    private static Outcome solve(TwoWaySolver solver, Space space, Attempt attempt) {
        TracedProblem.TwoWay problem = new TracedProblem.TwoWay(space, attempt);
        return read(
                solver.solve(problem, problem.heuristic(Side.FORWARD), problem.heuristic(Side.BACKWARD)),
                problem,
                attempt);
    }

    private static Outcome read(@Nullable Answer<Object> answer, TracedProblem problem, Attempt attempt) {
        if (answer instanceof Answer.Route<Object> route) {
            List<Integer> states = new ArrayList<>();
            for (Object state : route.states()) {
                states.add(problem.numberOf(state));
                attempt.checkPathLength(states.size());
            }
            return new Outcome.Route(states);
        }
        if (answer instanceof Answer.Cost<Object> cost) {
            return new Outcome.Cost(cost.value());
        }
        return answer == null ? new Outcome.Failed(Outcome.Cause.RETURNED_NULL, "") : new Outcome.NoPath();
    }
}
