package frontier.engine.judge;

import frontier.common.memory.HeapBudget;
import frontier.engine.host.DomainFault;
import frontier.engine.host.HostedCode;
import frontier.own.OwnProblem;
import frontier.own.OwnSpace;
import frontier.space.TooManyStatesException;
import frontier.wire.GarbledReplyException;
import frontier.wire.Outcome;
import frontier.wire.Reply;
import frontier.wire.Request;
import frontier.wire.Run;

/**
 * Holds a runner's copy of a set's own domain against the judge's, so that the domain's faults are never a verdict. A solver
 * cannot reach the runner's copy. A heuristic can, so it takes the blame for what new copies do not repeat.
 */
record CrossCheck(OwnProblem problem, HeldRun held) {
    /** A search that runs out of memory within so many expansions, or twice the reference's, has not run away. */
    private static final long MODEST_CALLS = 100_000;

    /** The reply as it is to be ruled on. Throws {@link DomainFault} where the domain is at fault. */
    Reply blame(ReferenceResult reference, int heapMegabytes) {
        Request.Job job = held.work().job();
        Reply reply = held.reply();
        if (!(reply.outcome() instanceof Outcome.Failed failed)) {
            return job.guides() && !HeapBudget.repeatable(this::agrees) ? changedByTheHeuristic() : reply;
        }
        if (failed.cause() == Outcome.Cause.IN_DOMAIN) {
            if (job.solves()) {
                throw new DomainFault(problem, failed.detail());
            }
            return changedByTheHeuristic();
        }
        boolean full = failed.cause() == Outcome.Cause.OUT_OF_MEMORY || failed.cause() == Outcome.Cause.OUT_OF_STACK;
        if (full && !job.givesActions() && reply.calls() <= Math.max(MODEST_CALLS, 2 * reference.mostExpansions())) {
            long megabytes = repeat().bytes() >> 20;
            if (megabytes > heapMegabytes / 2) {
                throw new DomainFault(
                        problem,
                        "It took " + megabytes + " MB of a student's " + heapMegabytes + " MB for a search of "
                                + reply.calls() + " expansions. Make its states smaller, or raise heapMegabytes.");
            }
        }
        return reply;
    }

    private boolean agrees() {
        OwnSpace space = problem.open();
        try {
            held.read(space);
            return space.digest() == held.reply().usage().digest();
        } catch (GarbledReplyException | TooManyStatesException e) {
            return false;
        }
    }

    private Reply changedByTheHeuristic() {
        long first = repeat().digest();
        if (repeat().digest() != first) {
            throw DomainFault.varies(problem);
        }
        return Reply.cutShort(
                new Outcome.Failed(Outcome.Cause.IN_DOMAIN, ""), held.reply().output());
    }

    private HostedCode.Repeated repeat() {
        return HostedCode.of(problem).repeat(problem, held.calls());
    }

    /** As {@link HeldRun#read}. A solver's run is compared here, while the runner goes on to the next. */
    Run read(OwnSpace space) throws GarbledReplyException {
        if (!held.work().job().solves()) {
            return held.read(space);
        }
        try {
            Run run = held.read(space);
            if (held.reply().failed() || space.digest() == held.reply().usage().digest()) {
                return run;
            }
        } catch (GarbledReplyException e) {
            // The runner's copy has met states that the judge's has not.
        }
        throw DomainFault.varies(problem);
    }
}
