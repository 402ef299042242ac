package frontier.engine.judge.trace;

import static frontier.common.Decimals.count;
import static frontier.common.Decimals.show;
import static frontier.common.Decimals.showBeside;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Diagnosis;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Trace;
import java.util.Locale;

/** Words a broken rule for a student: what happened, where, and what to try. Calls are indexes into the trace. */
record Explanations(Space space, Variant variant, Trace trace, TracedSearch search) {
    String neverGenerated(int call) {
        String method = trace.side(call) == Side.FORWARD ? "successors" : "predecessors";
        return "Expansion " + count(call + 1) + " called " + method + " on " + stateOf(call) + ", which "
                + (search.isTwoWay()
                        ? "the " + name(trace.side(call)) + " side had never generated. Does the forward side call"
                                + " only successors, and the backward side only predecessors, each on its own states?"
                        : "the search had never generated. Expand only the start and states that successors gave.");
    }

    String outOfOrder(int call) {
        TracedSide side = search.side(trace.side(call));
        TracedSide rival = search.rivalOf(side.side);
        double key = side.key(trace.state(call));
        double least = rival.leastKey().value();
        if (variant.isStack()) {
            return "Expansion " + count(call + 1) + " took " + stateOf(call) + ", which expansion " + show(-key)
                    + " generated, while " + space.describe(rival.leastKey().state()) + " from the later expansion "
                    + show(-least) + " was waiting.";
        }
        return "Expansion " + count(call + 1) + " took " + stateOf(call) + on(side) + " with " + variant.symbol()
                + " = " + showBeside(key, least) + " while "
                + space.describe(rival.leastKey().state()) + " with "
                + variant.symbol() + " = " + showBeside(least, key) + " was open" + on(rival) + ".";
    }

    Cause orderCause(int call) {
        String ordered = variant.words(Algorithm.Wording::orderQuestion);
        if (variant.stopsAtAnyGoal() || variant.algorithm().deepens()) {
            return new Cause(Diagnosis.WRONG_ORDER, ordered + "?");
        }
        TracedSide side = search.side(trace.side(call));
        TracedSide rival = search.rivalOf(side.side);
        int waiting = rival.leastKey().state();
        if (rival.wasLowered(waiting)) {
            return new Cause(
                    Diagnosis.OPEN_NOT_REORDERED,
                    "A cheaper path had lowered the g of " + space.describe(waiting) + " to " + show(rival.g(waiting))
                            + ". " + ordered + ", and is it reordered when a cheaper path is found?");
        }
        String bothSides = (variant.algorithm().trustsHeuristic() ? " with each side's own heuristic" : "")
                + ", and does every step take the least of both sides?";
        return new Cause(Diagnosis.WRONG_ORDER, ordered + (rival.side == side.side ? ", least first?" : bothSides));
    }

    String offThePath(int call) {
        return "Expansion " + count(call + 1) + " took " + stateOf(call)
                + ", which is neither on the current path nor a successor of a state on it.";
    }

    String noRestart(int call, double bound) {
        return "Expansion " + count(call + 1) + " took " + stateOf(call) + " with " + variant.symbol() + " = "
                + show(search.side(Side.FORWARD).key(trace.state(call))) + ", up from " + show(bound)
                + ", without expanding the start again first.";
    }

    /** For an answer that is worse than a path which the search itself found. */
    String overlookedPath() {
        return search.bestFoundBy()
                .map(found -> "Expansion " + count(found.call() + 1) + " had found a path of cost "
                        + show(search.best())
                        + " when it generated " + space.describe(found.state()) + on(search.side(found.side())) + ".")
                .orElse("");
    }

    Cause overlookedPathCause() {
        return search.isTwoWay()
                ? new Cause(
                        Diagnosis.MISSES_BEST_MEETING,
                        "Is the best meeting so far kept, and checked whenever a state is generated or gets a lower g?")
                : new Cause(
                        Diagnosis.KEEPS_FIRST_PATH,
                        "Are a state's g and parent updated when a cheaper path to it is found?");
    }

    String earlyStop() {
        TracedSide side = search.leadingSide();
        String key = variant.isStack()
                ? ""
                : " with " + variant.symbol() + " = " + show(side.leastKey().value());
        String waiting = space.describe(side.leastKey().state()) + key + " was still open" + on(side);
        String stopped =
                "The search stopped after " + count(trace.size()) + (trace.size() == 1 ? " expansion" : " expansions");
        if (!hasPath()) {
            return stopped + " without having generated a whole path, and " + waiting + ".";
        }
        return stopped + " with a best path of cost " + show(search.best()) + ", but " + waiting
                + ", so a cheaper path had not been ruled out.";
    }

    /** A path past the limit on depth is none. */
    private boolean hasPath() {
        return variant.algorithm().isLimited()
                ? variant.search().reaches(search.best())
                : Double.isFinite(search.best());
    }

    Cause earlyStopCause() {
        if (!hasPath()) {
            return new Cause(
                    Diagnosis.GIVES_UP,
                    variant.algorithm().isLimited()
                            ? variant.words(Algorithm.Wording::orderQuestion) + "?"
                            : "It must go on until it has one, or OPEN is empty.");
        }
        // A search that went on past its best path does not stop on generating a goal.
        boolean wentOn = search.bestFoundBy().orElseThrow().call() < trace.size() - 1;
        return new Cause(
                Diagnosis.STOPS_TOO_SOON,
                wentOn && !search.isTwoWay() && !variant.algorithm().deepens()
                        ? variant.words(Algorithm.Wording::orderQuestion)
                                + ", and does it keep every state that is added?"
                        : variant.words(Algorithm.Wording::stoppingRule));
    }

    String lookedBeyond(int looks, int first) {
        return count(looks) + " of the " + count(trace.size())
                + " expansions were of states beyond their round's bound,"
                + " first " + stateOf(first) + " at expansion " + count(first + 1)
                + ". Is successors called before the state's f is tested against the bound? Test first, and return.";
    }

    String lateStop(int provenAfter, int needless, int firstNeedless) {
        String which = "whose " + variant.symbol() + " is above the answer's";
        String question = "as soon as nothing on OPEN can improve on the best path";
        if (variant.algorithm().isBlindTwoWay()) {
            which = "after the sides had passed through each other";
            question = "as soon as the best path costs no more than the sum of the two sides' least g";
        }
        return "The answer was proven after " + count(provenAfter) + " expansions, but the search went on to expand "
                + count(needless) + " states " + (variant.algorithm().isDepthFirst() ? "after a goal" : which)
                + ", beginning with "
                + stateOf(firstNeedless) + " at expansion " + count(firstNeedless + 1) + ". Does it stop "
                + (variant.stopsAtAnyGoal() ? "at the first goal" : question) + "?";
    }

    /** {@code calls} are those on the state that was expanded most. */
    String tooManyRepeats(int[] calls) {
        int worst = trace.state(calls[0]);
        return "The search made " + count(trace.size()) + " expansions of only " + count(search.statesExpanded())
                + " states. It expanded " + space.describe(worst) + " " + count(calls.length)
                + " times, from expansion " + count(calls[0] + 1) + " to " + count(calls[calls.length - 1] + 1)
                + ". Is a state added to OPEN only when its g improves, and skipped if it is already closed?";
    }

    String staleHint(int staleCalls, int first) {
        return count(staleCalls) + " of the " + count(trace.size()) + " expansions repeated a closed state, first "
                + stateOf(first) + " at expansion " + count(first + 1)
                + ". That is allowed, but "
                + (trace.repeatsPrevious(first)
                        ? "keeping the list from the first call"
                        : "skipping stale entries of OPEN")
                + " would save them.";
    }

    private String stateOf(int call) {
        return space.describe(trace.state(call));
    }

    private String on(TracedSide side) {
        return search.isTwoWay() ? " on the " + name(side.side) + " side" : "";
    }

    private static String name(Side side) {
        return side.name().toLowerCase(Locale.ROOT);
    }
}
