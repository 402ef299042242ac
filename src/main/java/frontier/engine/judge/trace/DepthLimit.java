package frontier.engine.judge.trace;

import static frontier.common.Decimals.count;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Verdict;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Trace;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The order of a depth-limited search: it stays on one path, goes as deep as its limit, and goes no deeper. A trace does not
 * say how deep a state was. The fewest moves generated so far are too few if anything, and the {@link CurrentPath} is too
 * long if anything, so each rule takes the one that favours the solver.
 */
final class DepthLimit {
    static final String AT_THE_LIMIT =
            "A state at the limit is tested for the goal, but not expanded. Is its depth compared with >= rather than >?";

    private final Space space;
    private final Trace trace;
    private final TracedSearch search;
    private final Explanations explain;
    private final int limit;
    private final String question;
    private final CurrentPath path;
    private @Nullable Ruling turnedBack;
    private boolean peeked;
    private int turnsFromAGoal;
    private boolean passedGoal;
    private int looks;
    private int firstLook;

    DepthLimit(Explanations explain) {
        this.explain = explain;
        space = explain.space();
        trace = explain.trace();
        search = explain.search();
        limit = explain.variant().search().depth();
        question = explain.variant().words(Algorithm.Wording::orderQuestion) + "?";
        path = new CurrentPath(space);
    }

    /** The fault in a call on a state that has been generated. */
    Optional<Ruling> check(int call) {
        int state = trace.state(call);
        if (!path.visit(state, (left, successors) -> noteTurn(call, left, successors))) {
            return Optional.of(fault(
                    call, state, explain.offThePath(call), Diagnosis.WRONG_ORDER, "Taken, but off the current path"));
        }
        double depth = search.g(Side.FORWARD, state);
        if (turnedBack == null && depth > limit) {
            String fact = "Expansion " + count(call + 1) + " took " + space.describe(state) + ", which is "
                    + count((long) depth) + " moves deep, though the limit is " + count(limit) + ".";
            return Optional.of(fault(call, state, fact, Diagnosis.PASSES_ITS_LIMIT, "Taken beyond the limit"));
        }
        if (depth == limit) {
            // A solver may look until it finds a state with successors, to learn whether it was cut off.
            firstLook = peeked && looks++ == 0 ? call : firstLook;
            peeked |= path.goesOn();
        }
        return Optional.ofNullable(turnedBack);
    }

    /** Follows a call after the proof, and says whether the search has by now turned back from a goal that it should have taken. */
    boolean hasPassedAGoal(int call) {
        path.visit(
                trace.state(call),
                (left, successors) -> Arrays.stream(successors)
                        .filter(space::isGoal)
                        .findFirst()
                        .ifPresent(goal -> {
                            // Every state that may be expanded has its successors within the limit, but for the one
                            // look.
                            boolean withinLimit = ++turnsFromAGoal > 1 || path.length() < limit;
                            passedGoal = passedGoal || (withinLimit && !path.leadsTo(goal));
                        }));
        return passedGoal;
    }

    /** A successor may be skipped if it has been expanded, or waits its turn higher up. */
    private void noteTurn(int call, int left, int[] successors) {
        if (turnedBack == null && path.length() + 1 < limit) {
            Arrays.stream(successors)
                    .filter(child -> child != trace.state(call) && !search.wasExpanded(child) && !path.leadsTo(child))
                    .findFirst()
                    .ifPresent(child -> turnedBack = fault(
                            call,
                            child,
                            "Expansion " + count(call + 1) + " turned back to " + space.describe(trace.state(call))
                                    + ", but "
                                    + space.describe(left) + " still had the successor " + space.describe(child)
                                    + " to expand, less than " + count(limit) + " moves deep.",
                            Diagnosis.TURNS_BACK_TOO_SOON,
                            "Left unexpanded"));
        }
    }

    /** The fault of a search that fetched the moves of states at its limit, and went no further. */
    Optional<Ruling> waste() {
        if (looks == 0) {
            return Optional.empty();
        }
        int state = trace.state(firstLook);
        return Optional.of(new Ruling(
                Verdict.TOO_MANY_EXPANSIONS,
                null,
                count(looks) + " of the " + count(trace.size()) + " expansions were of states at the limit of "
                        + count(limit) + " moves, first " + space.describe(state) + " at expansion "
                        + count(firstLook + 1) + ".",
                new Cause(Diagnosis.PASSES_ITS_LIMIT, AT_THE_LIMIT),
                FaultLocation.at(firstLook + 1, new FaultLocation.Mark(state, "Expanded at the limit"))));
    }

    private Ruling fault(int call, int state, String fact, Diagnosis diagnosis, String label) {
        return new Ruling(
                Verdict.OUT_OF_ORDER,
                null,
                fact,
                new Cause(diagnosis, question),
                FaultLocation.at(call + 1, new FaultLocation.Mark(state, label)));
    }
}
