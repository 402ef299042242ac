package frontier.engine.judge;

import static frontier.common.Decimals.count;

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

    private static final int USUAL_MOVES = 4;
    private static final long BYTES_A_MOVE = 60;

    /** About the largest graph that one search can have. */
    private static final long MOST_BYTES = 200L << 20;

    /** A disagreement is tried on so many new copies, since a domain's may come only now and then. */
    private static final int MOST_COPIES = 24;

    private static final int MOST_STATES_REPEATED = 2_000_000;

    /** The reply as it is to be ruled on. Throws {@link DomainFault} where the domain is at fault. */
    Reply blame(ReferenceResult reference, int heapMegabytes) {
        Request.Job job = held.work().job();
        Reply reply = held.reply();
        if (!(reply.outcome() instanceof Outcome.Failed failed)) {
            boolean asksStates = job.guides() || job == Request.Job.ESTIMATE;
            return asksStates
                            && HeapBudget.repeatable(this::judgesDigest)
                                    != reply.usage().digest()
                    ? changedByTheHeuristic()
                    : reply;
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
                String work = job == Request.Job.ESTIMATE
                        ? "the audit"
                        : "a search of " + count(reply.calls()) + " expansions";
                throw new DomainFault(
                        problem,
                        "It took " + megabytes + " MB of a student's " + heapMegabytes + " MB for " + work
                                + ". Make its states smaller, or raise heapMegabytes.");
            }
        }
        return reply;
    }

    /** Of as much of the run as is possible in the judge's copy. */
    private long judgesDigest() {
        OwnSpace space = problem.open();
        try {
            readWithRoom(space);
        } catch (GarbledReplyException | TooManyStatesException e) {
            // It has gone as far as a new copy will.
        }
        HeapBudget.use((long) HeldRun.BYTES_A_VALUE * held.work().states().length);
        space.unpack(held.work().states());
        return space.digest();
    }

    private Reply changedByTheHeuristic() {
        long expected = HeapBudget.repeatable(this::judgesDigest);
        long size = 1L + held.reply().calls() + held.work().states().length;
        for (long copy = BudgetPolicy.between(2, MOST_STATES_REPEATED / size, MOST_COPIES); copy > 0; copy--) {
            if (repeat().digest() != expected) {
                throw DomainFault.varies(problem);
            }
        }
        return Reply.cutShort(
                new Outcome.Failed(Outcome.Cause.IN_DOMAIN, ""), held.reply().output());
    }

    private HostedCode.Repeated repeat() {
        return HostedCode.of(problem).repeat(problem, held.calls(), held.work().states());
    }

    /** As {@link HeldRun#read}. A solver's run is compared here, while the runner goes on to the next. */
    Run read(OwnSpace space) throws GarbledReplyException {
        if (!held.work().job().solves()) {
            return readWithRoom(space);
        }
        try {
            Run run = readWithRoom(space);
            if (held.reply().failed() || space.digest() == held.reply().usage().digest()) {
                return run;
            }
        } catch (GarbledReplyException e) {
            // The runner's copy has met states that the judge's has not.
        }
        throw DomainFault.varies(problem);
    }

    /** A run's own claim on the heap allows for a few moves a state. */
    private Run readWithRoom(OwnSpace space) throws GarbledReplyException {
        OwnSpace other = problem.open();
        long more = Math.max(0, other.actionsAt(other.start()).size() - USUAL_MOVES);
        HeapBudget.use(Math.min(MOST_BYTES, BYTES_A_MOVE * more * held.reply().calls()));
        return held.read(space);
    }
}
