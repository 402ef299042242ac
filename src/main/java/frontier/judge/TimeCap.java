package frontier.judge;

import frontier.domain.Space;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Request;
import frontier.runner.wire.Run;
import java.time.Duration;

/**
 * One task's allowance of processor time, over all its runs. Each task has its own, so that a slow one costs the others
 * nothing.
 */
final class TimeCap {
    private final RunnerSession session;
    private final Duration whole;
    private Duration left;
    private boolean reached;

    TimeCap(RunnerSession session, Duration whole) {
        this.session = session;
        this.whole = whole;
        left = whole;
    }

    /** Whether a run has been ended, or refused, for this. */
    boolean isReached() {
        return reached;
    }

    /** Runs some work within its own limit, and within what is left. */
    Run perform(Request.Work work, Space space, Duration ownLimit) {
        if (left.isNegative()) {
            return reach("");
        }
        boolean binds = left.compareTo(ownLimit) < 0;
        Duration before = session.cpuTime();
        Run run = session.perform(work, space, binds ? left : ownLimit);
        left = left.minus(session.cpuTime().minus(before));
        return binds && run.outcome() instanceof Outcome.Failed failed && failed.cause() == Outcome.Cause.TIMED_OUT
                ? reach(run.output())
                : run;
    }

    private Run reach(String output) {
        reached = true;
        return Run.cutShort(
                new Outcome.Failed(
                        Outcome.Cause.TIMED_OUT,
                        "The code used all the " + whole.toSeconds()
                                + " s of processor time that this task has for its instances together."
                                + " Is a list searched from end to end, or a large object hashed, at every step?"),
                output);
    }
}
