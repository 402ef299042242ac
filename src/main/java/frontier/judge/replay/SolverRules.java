package frontier.judge.replay;

import static java.util.Objects.requireNonNull;

import frontier.domain.Space;
import frontier.judge.report.Verdict;
import frontier.problemset.Algorithm;
import frontier.runner.wire.Outcome;
import frontier.runner.wire.Trace;
import java.util.Arrays;

/** Judges a solver's answer and trace. It depends on nothing but its arguments. */
public final class SolverRules {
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
        String explanation = replayed.message();
        if (replayed.verdict() == Verdict.OUT_OF_ORDER) {
            explanation += lookalike(space, trace, claim);
        }
        if (answered.verdict() == Verdict.ACCEPTED) {
            return new Ruling(replayed.verdict(), answered.cost(), explanation);
        }
        // A wrong answer usually has its cause at some step, which is more use to a student than the symptom.
        boolean explains = replayed.verdict() == Verdict.OUT_OF_ORDER || replayed.verdict() == Verdict.STOPPED_EARLY;
        return new Ruling(
                answered.verdict(), answered.cost(), answered.message() + (explains ? " " + explanation : ""));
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

    /** Names another algorithm whose order the whole trace keeps. */
    private String lookalike(Space space, Trace trace, Claim claim) {
        return Arrays.stream(Algorithm.values())
                .filter(other -> other != algorithm && other.isTwoWay() == algorithm.isTwoWay())
                .filter(other -> new SolverRules(other, anySide)
                                .replay(space, trace, claim)
                                .verdict()
                        == Verdict.ACCEPTED)
                .findFirst()
                .map(other -> " On this instance the whole run is a valid one for " + other.title() + ".")
                .orElse("");
    }
}
