import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.List;

/** Wrong: raises the limit by two. */
public class IterativeDeepening implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<S> path = new ArrayList<>(List.of(problem.start()));
        int limit = 0;
        while (!search(problem, path, limit)) {
            limit += 2;
        }
        return Answer.path(path);
    }

    private <S> boolean search(Problem<S> problem, List<S> path, int movesLeft) {
        S state = path.get(path.size() - 1);
        if (problem.isGoal(state)) {
            return true;
        }
        if (movesLeft == 0) {
            return false;
        }
        for (Step<S> step : problem.successors(state)) {
            if (!path.contains(step.state())) {
                path.add(step.state());
                if (search(problem, path, movesLeft - 1)) {
                    return true;
                }
                path.remove(path.size() - 1);
            }
        }
        return false;
    }
}
