import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;

/** Recursive, from bound 0, with no check for cycles; answers with the bare cost. */
public class IDAStar implements Solver {
    private double nextBound;

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        double bound = 0;
        while (true) {
            nextBound = Double.POSITIVE_INFINITY;
            if (search(problem, toGoal, problem.start(), 0, bound)) {
                return Answer.cost(bound);
            }
            bound = nextBound;
        }
    }

    private <S> boolean search(Problem<S> problem, Heuristic<S> toGoal, S state, double g, double bound) {
        double f = g + toGoal.estimate(state);
        if (f > bound) {
            nextBound = Math.min(nextBound, f);
            return false;
        }
        if (problem.isGoal(state)) {
            return true;
        }
        for (Step<S> step : problem.successors(state)) {
            if (search(problem, toGoal, step.state(), g + step.cost(), bound)) {
                return true;
            }
        }
        return false;
    }
}
