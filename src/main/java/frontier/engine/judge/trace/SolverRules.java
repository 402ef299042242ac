package frontier.engine.judge.trace;

import frontier.common.Decimals;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Verdict;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges a solver's answer and trace. It depends on nothing but its arguments.
 *
 * @param lookalikes the algorithms that students hand in by mistake for this one, likeliest first
 */
public record SolverRules(Search search, List<Algorithm> lookalikes) implements Serializable {
    private static final int LEAST_TELLING_TRACE = 5;

    /** Algorithms that promise less allow many more orders, so a short run fits one of them by chance. */
    private static final int LEAST_TELLING_LOOSE_TRACE = 20;

    private static final int SPARE_CALLS = 10;

    /** Judges a run that gave an answer. */
    public Ruling judge(Space space, Optimum optimum, Trace trace, Outcome answer) {
        Ruling answered = new AnswerRule(space, search, optimum, trace).judge(answer);
        if (search.algorithm().has(Algorithm.Trait.ANY_ORDER)) {
            return answered;
        }
        TraceCheck.Result checked = check(search, space, trace, answer, answered.cost());
        boolean right = answered.verdict() == Verdict.ACCEPTED;
        if (right
                && checked.verdict() == Verdict.OUT_OF_ORDER
                && checked.variant().deepensByCost()) {
            AnswerSummary summary = AnswerSummary.of(search.algorithm(), answer, answered.cost());
            checked =
                    TraceCheck.asEager(checked.variant(), space, trace, summary).orElse(checked);
        }
        Cause cause = checked.cause();
        if (checked.verdict() == Verdict.OUT_OF_ORDER && !checked.blames(Diagnosis.EXPANDS_UNGENERATED)) {
            String question = checked.variant().words(Algorithm.Wording::orderQuestion) + "?";
            cause = lookalike(space, trace, answer, answered.cost())
                    .map(other -> new Cause(
                            Diagnosis.OTHER_ALGORITHM,
                            "On this instance the whole run is a valid one for " + other.title() + ". " + question))
                    .orElse(cause);
        }
        if (right && checked.verdict() == Verdict.ACCEPTED && search.tree()) {
            return beyondTheTree(trace, optimum)
                    .map(fact -> new Ruling(Verdict.TOO_MANY_EXPANSIONS, answered.cost(), fact)
                            .diagnosed(Diagnosis.REPEATS_EXPANSIONS))
                    .orElse(answered);
        }
        if (right) {
            return new Ruling(checked.verdict(), answered.cost(), checked.fact(), cause, checked.fault());
        }
        // A wrong answer usually has its cause at some step, which is more use to a student than the symptom.
        boolean explains = switch (checked.verdict()) {
            case OUT_OF_ORDER, STOPPED_EARLY -> true;
            // An answer with no cost, such as an illegal path, has been explained already.
            case SUBOPTIMAL -> answered.cost() != null && !space.isGoal(space.start());
            default -> false;
        };
        if (cause != null && answered.cause() != null && answered.cause().diagnosis() != Diagnosis.GIVES_UP) {
            cause = new Cause(answered.cause().diagnosis(), cause.advice());
        }
        return !explains
                ? answered
                : new Ruling(
                        answered.verdict(),
                        answered.cost(),
                        answered.message() + " " + checked.fact(),
                        cause,
                        answered.fault().marks().isEmpty() ? checked.fault() : answered.fault());
    }

    /** A second walk along the answer's path, to rebuild it, is within twice the tree too. */
    private static Optional<String> beyondTheTree(Trace trace, Optimum optimum) {
        long calls = IntStream.range(0, trace.size())
                .filter(call -> !trace.repeatsPrevious(call))
                .count();
        return (calls - SPARE_CALLS) / 2 <= optimum.treeSize()
                ? Optional.empty()
                : Optional.of(
                        "The search made " + Decimals.count(calls) + " expansions, but even one that remembers no state"
                                + " needs at most " + Decimals.count(optimum.treeSize())
                                + ". Is each successor added to OPEN once, and does it stop at the first goal that it takes?");
    }

    private static TraceCheck.Result check(
            Search search, Space space, Trace trace, Outcome answer, @Nullable Double cost) {
        return TraceCheck.bestFit(search, space, trace, AnswerSummary.of(search.algorithm(), answer, cost));
    }

    /** Another algorithm that the whole run is right for, if it is long enough for that to be no accident. */
    private Optional<Algorithm> lookalike(Space space, Trace trace, Outcome answer, @Nullable Double cost) {
        ToIntFunction<Algorithm> leastTelling = other ->
                other.promise() == Algorithm.Promise.CHEAPEST ? LEAST_TELLING_TRACE : LEAST_TELLING_LOOSE_TRACE;
        return lookalikes.stream()
                .filter(other -> trace.size() >= leastTelling.applyAsInt(other) && hasAnOrder(other, space))
                .filter(other ->
                        check(new Search(other), space, trace, answer, cost).verdict() == Verdict.ACCEPTED)
                .findFirst();
    }

    /** False for greedy search without a heuristic, which any order of expansions fits. */
    static boolean hasAnOrder(Algorithm algorithm, Space space) {
        double h = space.estimate(Side.FORWARD, space.start());
        return algorithm.priorities().of(1, 0).get(0).of(1, h) > 0;
    }

    /**
     * The best that can be done on an instance.
     *
     * @param cost -1 where there is no path
     * @param steps the fewest moves; needed only where those are promised
     * @param treeSize the most expansions that a tree search needs
     */
    public record Optimum(double cost, int steps, long treeSize) {
        /** Where the tree has not been counted. */
        public Optimum(double cost, int steps) {
            this(cost, steps, SearchTree.ENDLESS);
        }
    }
}
