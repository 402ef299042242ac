package frontier.runner;

import frontier.own.OwnProblem;
import frontier.own.OwnSpace;
import frontier.runner.domain.DomainCopy;
import frontier.runner.domain.RunnersCopy;
import frontier.runner.loading.SubmissionLoader;
import frontier.space.Definition;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Budget;
import frontier.wire.Outcome;
import frontier.wire.Request;
import org.jspecify.annotations.Nullable;

/** Keeps a set's own domain beside the student's code, and keeps its time and its faults apart from the student's. */
final class DomainKeeper implements DomainCopy.Keeper {
    private static final long TICK_NANOS = Budget.DOMAIN_TICK.toNanos();

    private final Runner runner;
    private @Nullable RunnersCopy code;
    private @Nullable OwnSpace space;
    private @Nullable DomainCopy running;
    private long since;
    private long nanos;

    DomainKeeper(Runner runner) {
        this.runner = runner;
    }

    void beginTask() {
        code = null;
        space = null;
    }

    /** The problem of some work, with a copy of its domain if it needs one. */
    Definition bind(Request.Work work) {
        space = null;
        if (!(work.definition() instanceof OwnProblem problem)) {
            return work.definition();
        }
        if (code == null) {
            // A heuristic is handed the domain's objects, so the two must have the same classes. A solver is not.
            ClassLoader loader = work.job().solves()
                    ? SubmissionLoader.ofDomain(runner.program())
                    : Thread.currentThread().getContextClassLoader();
            code = new RunnersCopy(problem, new DomainCopy(loader, this));
        }
        if (work.job().solves() || work.job() == Request.Job.PREPARE) {
            code.forget();
        }
        return problem.in(code);
    }

    /** Opens the space of a search that the judge will follow. */
    Space open(Definition problem) {
        Space opened = problem.open();
        space = opened instanceof OwnSpace own ? own : null;
        return opened;
    }

    /** The judge repeats a guided search from its values. A trace lets it ask its host for all the moves at once. */
    void guided(Attempt attempt, int state) {
        if (space != null) {
            attempt.expanded(Side.FORWARD, state);
        }
    }

    long digest() {
        return space == null ? 0 : space.digest();
    }

    /** Whether it was the domain that printed. */
    boolean takesPrinted(int bytes) {
        if (running != null) {
            running.print(bytes);
        }
        return running != null;
    }

    @Override
    public void running(@Nullable DomainCopy copy) {
        running = copy;
        if (copy != null) {
            since = System.nanoTime();
            return;
        }
        for (nanos += System.nanoTime() - since; nanos >= TICK_NANOS; nanos -= TICK_NANOS) {
            runner.replies().tick();
        }
    }

    /** Whoever has filled the heap or the stack, it may run out in the domain. The judge finds out who. */
    @Override
    public Error fault(Outcome.Cause cause, String message) {
        boolean shared = cause == Outcome.Cause.OUT_OF_MEMORY || cause == Outcome.Cause.OUT_OF_STACK;
        return shared ? runner.abort(cause, "") : runner.abort(Outcome.Cause.IN_DOMAIN, message);
    }
}
