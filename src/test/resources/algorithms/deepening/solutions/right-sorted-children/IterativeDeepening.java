import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Tries the children in order of h, which changes only the last round. */
public class IterativeDeepening implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<S> path = new ArrayList<>(List.of(problem.start()));
        int limit = 0;
        while (!search(problem, toGoal, path, limit)) {
            limit++;
        }
        return Answer.path(path);
    }

    private <S> boolean search(Problem<S> problem, Heuristic<S> toGoal, List<S> path, int movesLeft) {
        S state = path.get(path.size() - 1);
        if (problem.isGoal(state)) {
            return true;
        }
        if (movesLeft == 0) {
            return false;
        }
        List<Step<S>> steps = problem.successors(state);
        steps.sort(Comparator.comparingDouble(step -> toGoal.estimate(step.state())));
        for (Step<S> step : steps) {
            if (!path.contains(step.state())) {
                path.add(step.state());
                if (search(problem, toGoal, path, movesLeft - 1)) {
                    return true;
                }
                path.remove(path.size() - 1);
            }
        }
        return false;
    }
}
