package frontier.engine.judge.trace;

import static java.util.Objects.requireNonNull;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Kind;
import frontier.engine.problemset.Verdict;
import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges a solver's answer and trace. It depends on nothing but its arguments. */
public record SolverRules(Kind.Search search) {
    private static final int LEAST_TELLING_TRACE = 5;

    /** Algorithms that promise less allow many more orders, so a short run fits one of them by chance. */
    private static final int LEAST_TELLING_LOOSE_TRACE = 20;

    /** The algorithms that students hand in as one another. */
    private static final List<Algorithm> LOOKALIKES = List.of(
            Algorithm.BFS,
            Algorithm.UCS,
            Algorithm.ASTAR,
            Algorithm.GREEDY,
            Algorithm.DFS,
            Algorithm.BIASTAR,
            Algorithm.MM);

    /** Judges a run that gave an answer. */
    public Ruling judge(Space space, Optimum optimum, Trace trace, Outcome answer) {
        Ruling answered = new AnswerRule(space, search, optimum, trace).judge(answer);
        if (search.algorithm() == Algorithm.ANY) {
            return answered;
        }
        TraceCheck.Result replayed = replay(space, trace, answer, answered.cost());
        String advice = replayed.advice().isEmpty()
                ? ""
                : lookalike(space, trace, answer, answered.cost()).orElse(replayed.advice());
        String explanation = (replayed.fact() + " " + advice).strip();
        if (answered.verdict() == Verdict.ACCEPTED) {
            return new Ruling(replayed.verdict(), answered.cost(), explanation, replayed.fault());
        }
        // A wrong answer usually has its cause at some step, which is more use to a student than the symptom.
        boolean explains = switch (replayed.verdict()) {
            case OUT_OF_ORDER, STOPPED_EARLY -> true;
            // An answer with no cost, such as an illegal path, has been explained already.
            case SUBOPTIMAL -> answered.cost() != null;
            default -> false;
        };
        return new Ruling(
                answered.verdict(),
                answered.cost(),
                (answered.message() + " " + (explains ? explanation : "")).strip(),
                explains && answered.fault().marks().isEmpty() ? replayed.fault() : answered.fault());
    }

    /** The first reading that fits throughout or, if none does, the one that fits longest. */
    private TraceCheck.Result replay(Space space, Trace trace, Outcome answer, @Nullable Double cost) {
        AnswerSummary summary = AnswerSummary.of(search.algorithm(), answer, cost);
        TraceCheck.Result furthest = null;
        for (Variant variant : Variant.all(search, space)) {
            TraceCheck.Result result = new TraceCheck(space, variant, trace, summary).run();
            if (result.verdict() == Verdict.ACCEPTED) {
                return result;
            }
            if (furthest == null || result.progress() > furthest.progress()) {
                furthest = result;
            }
        }
        return requireNonNull(furthest);
    }

    /** Names another algorithm that the whole run is right for, if it is long enough for that to be no accident. */
    private Optional<String> lookalike(Space space, Trace trace, Outcome answer, @Nullable Double cost) {
        return LOOKALIKES.stream()
                .filter(other -> other != search.algorithm()
                        && other.isTwoWay() == search.algorithm().isTwoWay())
                // With unit costs the two cannot be told apart, and those who were asked for a heuristic search have
                // forgotten h.
                .filter(other -> other != Algorithm.BFS || !search.algorithm().trustsHeuristic())
                .filter(other -> trace.size()
                                >= (other.promise() == Algorithm.Promise.CHEAPEST
                                        ? LEAST_TELLING_TRACE
                                        : LEAST_TELLING_LOOSE_TRACE)
                        && new SolverRules(new Kind.Search(other))
                                        .replay(space, trace, answer, cost)
                                        .verdict()
                                == Verdict.ACCEPTED)
                .findFirst()
                .map(other -> "On this instance the whole run is a valid one for " + other.title() + ". "
                        + Explanations.orderQuestion(new Variant(search, true, 0)) + "?");
    }
}
