package frontier.engine.judge.trace;

import static java.util.Objects.requireNonNull;

import frontier.common.Decimals;
import frontier.common.memory.HeapBudget;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Verdict;
import frontier.search.Costs;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rules 2 to 4, order, stop and effort, applied to a trace under one variant. */
public final class TraceCheck {
    /**
     * How the trace fared.
     *
     * @param fact the failure, or for an accepted run a hint or nothing
     * @param advice what to try, where the verdict is OUT_OF_ORDER
     * @param progress how far the trace fitted; greater is further
     */
    record Result(Variant variant, Verdict verdict, String fact, String advice, int progress, FaultLocation fault) {}

    private final Space space;
    private final Trace trace;
    private final AnswerSummary summary;
    private final TracedSearch search;
    private final Explanations explain;
    private final FaultLocator faults;
    private final Variant variant;
    private final Deepening deepening;

    private boolean goalExpanded;
    private int provenAfter;
    private int countedCalls;
    private int staleCalls;
    private int firstStaleCall = -1;
    private int needless;
    private int firstNeedless = -1;

    TraceCheck(Space space, Variant variant, Trace trace, AnswerSummary summary) {
        this.space = space;
        this.trace = trace;
        this.summary = summary;
        this.variant = variant;
        deepening = new Deepening(space, variant.countsSteps());
        search = new TracedSearch(space, variant);
        explain = new Explanations(space, variant, trace, search);
        faults = new FaultLocator(variant, trace, search);
    }

    /** The first variant that fits throughout or, if none does, the one that fits longest. */
    static Result bestFit(Search search, Space space, Trace trace, AnswerSummary summary) {
        Result furthest = null;
        for (Variant variant : Variant.all(search, space)) {
            Result result = new TraceCheck(space, variant, trace, summary).run();
            if (result.verdict() == Verdict.ACCEPTED) {
                return result;
            }
            if (furthest == null || result.progress() > furthest.progress()) {
                furthest = result;
            }
        }
        return requireNonNull(furthest);
    }

    /** The variant that a solver's trace is judged under, given the cost of its answer. */
    public static Variant variantOf(Search search, Space space, Trace trace, @Nullable Double cost) {
        return bestFit(search, space, trace, AnswerSummary.of(search.algorithm(), new Outcome.NoPath(), cost))
                .variant();
    }

    private Result result(Verdict verdict, String fact, int progress, FaultLocation fault) {
        return new Result(variant, verdict, fact, "", progress, fault);
    }

    Result run() {
        for (int call = 0; call < trace.size(); call++) {
            HeapBudget.giveWay(call);
            if (search.isProven()) {
                countAfterProof(call);
            } else {
                Optional<Result> disorder = checkOrder(call);
                if (disorder.isPresent()) {
                    return disorder.get();
                }
                countBeforeProof(call);
            }
            search.expand(trace.side(call), trace.state(call), null);
        }
        if (!search.isProven()) {
            return result(Verdict.STOPPED_EARLY, explain.earlyStop(), trace.size(), faults.earlyStop());
        }
        // Only an answer that has broken its promise already gets this far with a worse path.
        if (variant.algorithm().promise() == Algorithm.Promise.CHEAPEST
                && !Costs.atMost(summary.key(), search.best())) {
            return result(Verdict.SUBOPTIMAL, explain.overlookedPath(), trace.size() + 1, faults.overlookedPath());
        }
        return effort();
    }

    private Optional<Result> checkOrder(int call) {
        TracedSide side = search.side(trace.side(call));
        int state = trace.state(call);
        if (!side.wasGenerated(state)) {
            FaultLocation fault = faults.call(call, "Taken, but never generated");
            return Optional.of(result(Verdict.OUT_OF_ORDER, explain.neverGenerated(call), call, fault));
        }
        // Roots are exempt, since many correct solvers push them with priority 0.
        boolean ranked = side.isOpen(state) && state != space.root(side.side);
        double key = side.key(state);
        double allowed = search.allowedKey(side.side);
        boolean early = ranked && !Costs.atMost(key, allowed);
        if (variant.algorithm().deepens()) {
            return checkDeepening(call, early, key <= allowed + 1);
        }
        return early ? outOfOrder(call) : Optional.empty();
    }

    private Optional<Result> checkDeepening(int call, boolean early, boolean withinALevel) {
        int state = trace.state(call);
        TracedSide side = search.side(Side.FORWARD);
        if (!deepening.visit(state)) {
            return outOfOrder(call, explain.offThePath(call), faults.call(call, "Taken, but off the current path"));
        }
        if (!side.isOpen(state)) {
            return Optional.empty();
        }
        if (!early && deepening.admits(side.key(state))) {
            deepening.expanded(side.key(state));
            return Optional.empty();
        }
        if (withinALevel && deepening.takesPeek()) {
            return Optional.empty();
        }
        FaultLocation fault = faults.call(call, "Taken beyond the bound");
        return early ? outOfOrder(call) : outOfOrder(call, explain.noRestart(call, deepening.highestKey()), fault);
    }

    private Optional<Result> outOfOrder(int call) {
        return outOfOrder(call, explain.outOfOrder(call), faults.outOfOrder(call));
    }

    private Optional<Result> outOfOrder(int call, String fact, FaultLocation fault) {
        return Optional.of(new Result(variant, Verdict.OUT_OF_ORDER, fact, explain.orderAdvice(call), call, fault));
    }

    private void countBeforeProof(int call) {
        provenAfter = call + 1;
        countedCalls += trace.repeatsPrevious(call) ? 0 : 1;
        if (!search.side(trace.side(call)).isOpen(trace.state(call)) && staleCalls++ == 0) {
            firstStaleCall = call;
        }
    }

    private void countAfterProof(int call) {
        int state = trace.state(call);
        boolean afterGoal = goalExpanded;
        goalExpanded |= space.isGoal(state);
        // Walking the answer's own path again, to rebuild it or add up its cost, is not searching.
        if (summary.onPath().get(state)) {
            return;
        }
        countedCalls += trace.repeatsPrevious(call) ? 0 : 1;
        double key = search.side(trace.side(call)).key(state);
        boolean beyond = variant.isStack() ? afterGoal : !Costs.atMost(key, summary.key());
        if (!search.wasExpanded(state) && beyond && needless++ == 0) {
            firstNeedless = call;
        }
    }

    private Result effort() {
        int end = trace.size() + 1;
        if (needless > search.statesExpanded() / 10 + 2) {
            String fact = explain.lateStop(provenAfter, needless, firstNeedless);
            return result(
                    Verdict.TOO_MANY_EXPANSIONS, fact, end, faults.call(firstNeedless, "The first needless expansion"));
        }
        if (variant.isStack() || variant.algorithm().deepens()) {
            return result(Verdict.ACCEPTED, "", end, FaultLocation.NONE);
        }
        if (countedCalls > 2 * search.timesReached()) {
            int[] calls = callsOnMostRepeated();
            String label = "Expanded " + Decimals.count(calls.length) + " times";
            FaultLocation fault = faults.call(calls[Math.min(1, calls.length - 1)], label);
            return result(Verdict.TOO_MANY_EXPANSIONS, explain.tooManyRepeats(calls), end, fault);
        }
        String hint = staleCalls == 0 ? "" : explain.staleHint(staleCalls, firstStaleCall);
        return result(Verdict.ACCEPTED, hint, end, FaultLocation.NONE);
    }

    private int[] callsOnMostRepeated() {
        Map<Integer, Long> counts = IntStream.range(0, trace.size())
                .boxed()
                .collect(Collectors.groupingBy(trace::state, TreeMap::new, Collectors.counting()));
        int worst =
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
        return IntStream.range(0, trace.size())
                .filter(call -> trace.state(call) == worst)
                .toArray();
    }
}
