package frontier.engine.judge;

import frontier.common.memory.Spool;
import frontier.wire.Outcome;
import frontier.wire.Reply;
import frontier.wire.Request;
import java.time.Duration;
import org.apache.commons.lang3.ObjectUtils;

/**
 * One task's allowance of processor time, over all its runs. Each task has its own, so that a slow one costs the others
 * nothing.
 */
final class TimeCap {
    private final RunnerSession session;
    private final Duration whole;
    private Duration left;
    private boolean reached;

    /** {@code used} is what earlier stages took. */
    TimeCap(RunnerSession session, Duration whole, Duration used, boolean reached) {
        this.session = session;
        this.whole = whole;
        this.reached = reached;
        left = whole.minus(used);
    }

    Duration used() {
        return whole.minus(left);
    }

    /** Whether a run has been ended, or refused, for this. */
    boolean isReached() {
        return reached;
    }

    /** Runs some work within its own limit, and within what is left. */
    Reply perform(Request.Work work, Duration ownLimit, Spool bulk) {
        if (left.isNegative()) {
            return reach("");
        }
        boolean binds = left.compareTo(ownLimit) < 0;
        Duration before = session.cpuTime();
        Reply reply = session.perform(work, binds ? left : ownLimit, bulk);
        left = ObjectUtils.min(whole, left.minus(session.cpuTime().minus(before)));
        return binds && reply.outcome() instanceof Outcome.Failed failed && failed.cause() == Outcome.Cause.TIMED_OUT
                ? reach(reply.output())
                : reply;
    }

    private Reply reach(String output) {
        reached = true;
        session.noteLimitOfTheMachine();
        String detail = "The code used all the " + whole.toSeconds()
                + " s of processor time that this task has for its instances together."
                + " Is a list searched from end to end, or a large object hashed, at every step?";
        return Reply.cutShort(new Outcome.Failed(Outcome.Cause.TIMED_OUT, detail), output);
    }
}
