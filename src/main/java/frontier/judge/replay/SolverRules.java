package frontier.judge.replay;

import static java.util.Objects.requireNonNull;

import frontier.domain.Space;
import frontier.judge.report.Verdict;
import frontier.problemset.Algorithm;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Trace;
import java.util.Arrays;
import java.util.Optional;

/** Judges a solver's answer and trace. It depends on nothing but its arguments. */
public final class SolverRules {
    private static final int LEAST_TELLING_TRACE = 5;

    private final Algorithm algorithm;
    private final boolean anySide;

    /** Makes the rules of a task; {@code anySide} lets a two-way search choose its side freely. */
    public SolverRules(Algorithm algorithm, boolean anySide) {
        this.algorithm = algorithm;
        this.anySide = anySide;
    }

    /** Judges a run that gave an answer. {@code optimalCost} is -1 where there is no path. */
    public Ruling judge(Space space, double optimalCost, Trace trace, Outcome answer) {
        Ruling answered = new AnswerRule(space, optimalCost, trace).judge(answer);
        Claim claim = Claim.of(answer, answered.cost());
        Replay.Result replayed = replay(space, trace, claim);
        String advice = replayed.advice().isEmpty()
                ? ""
                : lookalike(space, trace, claim).orElse(replayed.advice());
        String explanation = (replayed.fact() + " " + advice).strip();
        if (answered.verdict() == Verdict.ACCEPTED) {
            return new Ruling(replayed.verdict(), answered.cost(), explanation);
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
                (answered.message() + " " + (explains ? explanation : "")).strip());
    }

    /** The first reading that fits throughout or, if none does, the one that fits longest. */
    private Replay.Result replay(Space space, Trace trace, Claim claim) {
        Replay.Result furthest = null;
        for (Reading reading : Reading.all(algorithm, anySide, space)) {
            Replay.Result result = new Replay(space, reading, trace, claim).run();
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
    private Optional<String> lookalike(Space space, Trace trace, Claim claim) {
        return Arrays.stream(Algorithm.values())
                .filter(other -> other != algorithm && other.isTwoWay() == algorithm.isTwoWay())
                .filter(other -> trace.size() >= LEAST_TELLING_TRACE
                        && new SolverRules(other, anySide)
                                        .replay(space, trace, claim)
                                        .verdict()
                                == Verdict.ACCEPTED)
                .findFirst()
                .map(other -> "On this instance the whole run is a valid one for " + other.title()
                        + ". Is OPEN ordered by " + Reading.formula(algorithm) + "?");
    }
}
