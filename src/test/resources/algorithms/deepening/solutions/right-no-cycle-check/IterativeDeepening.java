import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.LinkedList;
import java.util.List;

/** Recursive, with no check for cycles; the path is built as the recursion unwinds. */
public class IterativeDeepening implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        for (int limit = 0; ; limit++) {
            LinkedList<S> path = search(problem, problem.start(), limit);
            if (path != null) {
                return Answer.path(path);
            }
        }
    }

    private <S> LinkedList<S> search(Problem<S> problem, S state, int movesLeft) {
        if (movesLeft == 0) {
            return problem.isGoal(state) ? new LinkedList<>(List.of(state)) : null;
        }
        for (Step<S> step : problem.successors(state)) {
            LinkedList<S> path = search(problem, step.state(), movesLeft - 1);
            if (path != null) {
                path.addFirst(state);
                return path;
            }
        }
        return null;
    }
}
