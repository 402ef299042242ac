package frontier.engine.judge.trace;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Verdict;
import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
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

    /** Judges a run that gave an answer. */
    public Ruling judge(Space space, Optimum optimum, Trace trace, Outcome answer) {
        Ruling answered = new AnswerRule(space, search, optimum, trace).judge(answer);
        if (search.algorithm().has(Algorithm.Trait.ANY_ORDER)) {
            return answered;
        }
        TraceCheck.Result checked = check(search, space, trace, answer, answered.cost());
        String advice = checked.advice().isEmpty()
                ? ""
                : lookalike(space, trace, answer, answered.cost())
                        .map(other -> "On this instance the whole run is a valid one for " + other.title() + ". "
                                + checked.variant().words(Algorithm.Wording::orderQuestion) + "?")
                        .orElse(checked.advice());
        String explanation = (checked.fact() + " " + advice).strip();
        if (answered.verdict() == Verdict.ACCEPTED) {
            return new Ruling(checked.verdict(), answered.cost(), explanation, checked.fault());
        }
        // A wrong answer usually has its cause at some step, which is more use to a student than the symptom.
        boolean explains = switch (checked.verdict()) {
            case OUT_OF_ORDER, STOPPED_EARLY -> true;
            // An answer with no cost, such as an illegal path, has been explained already.
            case SUBOPTIMAL -> answered.cost() != null;
            default -> false;
        };
        return new Ruling(
                answered.verdict(),
                answered.cost(),
                (answered.message() + " " + (explains ? explanation : "")).strip(),
                explains && answered.fault().marks().isEmpty() ? checked.fault() : answered.fault());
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
                .filter(other -> trace.size() >= leastTelling.applyAsInt(other))
                .filter(other ->
                        check(new Search(other), space, trace, answer, cost).verdict() == Verdict.ACCEPTED)
                .findFirst();
    }

    /**
     * The best that can be done on an instance.
     *
     * @param cost -1 where there is no path
     * @param steps the fewest moves; needed only where those are promised
     */
    public record Optimum(double cost, int steps) {}
}
