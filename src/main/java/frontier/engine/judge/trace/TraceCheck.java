package frontier.engine.judge.trace;

import static java.util.Objects.requireNonNull;

import frontier.common.Decimals;
import frontier.common.memory.HeapBudget;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Diagnosis;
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
     * @param cause what this run alone suggests; null for an accepted one
     * @param gap how far a key that was taken out of order was above the least; otherwise not a number
     * @param progress how far the trace fitted; greater is further
     */
    record Result(
            Variant variant,
            Verdict verdict,
            String fact,
            @Nullable Cause cause,
            double gap,
            int progress,
            FaultLocation fault) {
        boolean blames(Diagnosis diagnosis) {
            return cause != null && cause.diagnosis() == diagnosis;
        }
    }

    private final Space space;
    private final Trace trace;
    private final AnswerSummary summary;
    private final TracedSearch search;
    private final Explanations explain;
    private final FaultLocator faults;
    private final Variant variant;
    private final Deepening deepening;

    /** Null unless the search has a limit on depth. */
    private final @Nullable DepthLimit depthLimit;

    private boolean goalExpanded;
    private int provenAfter;
    private int countedCalls;
    private int staleCalls;
    private int firstStaleCall = -1;
    private int needless;
    private int firstNeedless = -1;

    /** Whether a call beyond a round's bound is only wasted, provided that the search goes no deeper from it. */
    private boolean mayLookBeyond;

    private int looksBeyond;
    private int firstLookBeyond = -1;

    TraceCheck(Space space, Variant variant, Trace trace, AnswerSummary summary) {
        this.space = space;
        this.trace = trace;
        this.summary = summary;
        this.variant = variant;
        deepening = new Deepening(space, variant.countsSteps());
        search = new TracedSearch(space, variant);
        explain = new Explanations(space, variant, trace, search);
        faults = new FaultLocator(variant, trace, search);
        depthLimit = variant.algorithm().isLimited() ? new DepthLimit(explain) : null;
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

    /** The result for a deepening search that fetches a state's moves before it tests the bound, if the trace is of one. */
    static Optional<Result> asEager(Variant variant, Space space, Trace trace, AnswerSummary summary) {
        TraceCheck check = new TraceCheck(space, variant, trace, summary);
        check.mayLookBeyond = true;
        return Optional.of(check.run()).filter(result -> result.blames(Diagnosis.EXPANDS_BEYOND_BOUND));
    }

    private Result result(Verdict verdict, String fact, @Nullable Cause cause, int progress, FaultLocation fault) {
        return new Result(variant, verdict, fact, cause, Double.NaN, progress, fault);
    }

    private Result result(Ruling ruling, int progress) {
        return result(ruling.verdict(), ruling.fact(), ruling.cause(), progress, ruling.fault());
    }

    Result run() {
        for (int call = 0; call < trace.size(); call++) {
            HeapBudget.giveWay(call);
            if (search.isProven()) {
                countAfterProof(call);
            } else if (mayLookBeyond && isBeyondTheBound(trace.state(call))) {
                firstLookBeyond = looksBeyond++ == 0 ? call : firstLookBeyond;
                continue;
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
            Cause cause = explain.earlyStopCause();
            return result(Verdict.STOPPED_EARLY, explain.earlyStop(), cause, trace.size(), faults.earlyStop());
        }
        // Only an answer that has broken its promise already gets this far with a worse path.
        if (variant.algorithm().promise() == Algorithm.Promise.CHEAPEST
                && !Costs.atMost(summary.key(), search.best())) {
            return result(
                    Verdict.SUBOPTIMAL,
                    explain.overlookedPath(),
                    explain.overlookedPathCause(),
                    trace.size() + 1,
                    faults.overlookedPath());
        }
        return Optional.ofNullable(depthLimit)
                .flatMap(DepthLimit::waste)
                .map(ruling -> result(ruling, trace.size() + 1))
                .orElseGet(this::effort);
    }

    private boolean isBeyondTheBound(int state) {
        TracedSide side = search.side(Side.FORWARD);
        return side.isOpen(state) && (isEarly(side, state) || !deepening.admits(side.key(state)));
    }

    /** Roots are exempt, since many correct solvers push them with priority 0. */
    private boolean isEarly(TracedSide side, int state) {
        return side.isOpen(state)
                && state != space.root(side.side)
                && !Costs.atMost(side.key(state), search.allowedKey(side.side));
    }

    private Optional<Result> checkOrder(int call) {
        TracedSide side = search.side(trace.side(call));
        int state = trace.state(call);
        if (!side.wasGenerated(state)) {
            FaultLocation fault = faults.call(call, "Taken, but never generated");
            Cause cause = new Cause(Diagnosis.EXPANDS_UNGENERATED, "");
            return Optional.of(result(Verdict.OUT_OF_ORDER, explain.neverGenerated(call), cause, call, fault));
        }
        if (depthLimit != null) {
            return depthLimit.check(call).map(ruling -> result(ruling, call));
        }
        boolean early = isEarly(side, state);
        if (variant.algorithm().deepens()) {
            return checkDeepening(call, early);
        }
        return early ? outOfOrder(call) : Optional.empty();
    }

    private Optional<Result> checkDeepening(int call, boolean early) {
        int state = trace.state(call);
        TracedSide side = search.side(Side.FORWARD);
        if (!deepening.visit(state)) {
            FaultLocation fault = faults.call(call, "Taken, but off the current path");
            return Optional.of(
                    result(Verdict.OUT_OF_ORDER, explain.offThePath(call), explain.orderCause(call), call, fault));
        }
        if (!side.isOpen(state)) {
            return Optional.empty();
        }
        if (!early && deepening.admits(side.key(state))) {
            deepening.expanded(side.key(state));
            return Optional.empty();
        }
        if (gap(call) <= 1 && deepening.takesPeek()) {
            return Optional.empty();
        }
        if (early) {
            return outOfOrder(call);
        }
        Cause cause = new Cause(
                Diagnosis.BOUND_RISES_TOO_FAR, explain.orderCause(call).advice());
        String fact = explain.noRestart(call, deepening.highestKey());
        return Optional.of(
                result(Verdict.OUT_OF_ORDER, fact, cause, call, faults.call(call, "Taken beyond the bound")));
    }

    private double gap(int call) {
        return search.side(trace.side(call)).key(trace.state(call)) - search.allowedKey(trace.side(call));
    }

    private Optional<Result> outOfOrder(int call) {
        return Optional.of(new Result(
                variant,
                Verdict.OUT_OF_ORDER,
                explain.outOfOrder(call),
                explain.orderCause(call),
                gap(call),
                call,
                faults.outOfOrder(call)));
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
        boolean afterGoal = goalExpanded || (depthLimit != null && depthLimit.hasPassedAGoal(call));
        goalExpanded |= space.isGoal(state);
        // Walking the answer's own path again, to rebuild it or add up its cost, is not searching.
        if (summary.onPath().get(state)) {
            return;
        }
        countedCalls += trace.repeatsPrevious(call) ? 0 : 1;
        double key = search.side(trace.side(call)).key(state);
        boolean foundPath = Double.isFinite(summary.key());
        double highest = variant.algorithm().isBlindTwoWay() && foundPath
                ? Math.min(summary.key(), search.crossing(trace.side(call)))
                : summary.key();
        boolean beyond = variant.algorithm().isDepthFirst() ? afterGoal : !Costs.atMost(key, highest);
        if (!search.wasExpanded(state) && beyond && needless++ == 0) {
            firstNeedless = call;
        }
    }

    private Result effort() {
        if (looksBeyond > 0) {
            FaultLocation fault = faults.call(firstLookBeyond, "Expanded beyond the bound");
            return tooMany(Diagnosis.EXPANDS_BEYOND_BOUND, explain.lookedBeyond(looksBeyond, firstLookBeyond), fault);
        }
        if (needless > search.statesExpanded() / 10 + 2) {
            FaultLocation fault = faults.call(firstNeedless, "The first needless expansion");
            return tooMany(Diagnosis.STOPS_TOO_LATE, explain.lateStop(provenAfter, needless, firstNeedless), fault);
        }
        boolean mayRepeat = variant.search().mayRepeat();
        if (!mayRepeat && countedCalls > 2 * search.timesReached()) {
            int[] calls = callsOnMostRepeated();
            String label = "Expanded " + Decimals.count(calls.length) + " times";
            FaultLocation fault = faults.call(calls[Math.min(1, calls.length - 1)], label);
            return tooMany(Diagnosis.REPEATS_EXPANSIONS, explain.tooManyRepeats(calls), fault);
        }
        String hint = mayRepeat || staleCalls == 0 ? "" : explain.staleHint(staleCalls, firstStaleCall);
        return result(Verdict.ACCEPTED, hint, null, trace.size() + 1, FaultLocation.NONE);
    }

    private Result tooMany(Diagnosis diagnosis, String fact, FaultLocation fault) {
        return result(Verdict.TOO_MANY_EXPANSIONS, fact, new Cause(diagnosis, ""), trace.size() + 1, fault);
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
