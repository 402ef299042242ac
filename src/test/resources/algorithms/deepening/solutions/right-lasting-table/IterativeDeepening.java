import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the least depth of each state across rounds, and drops any deeper visit. */
public class IterativeDeepening implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<S> path = new ArrayList<>(List.of(problem.start()));
        Map<S, Integer> depths = new HashMap<>();
        int limit = 0;
        while (!search(problem, path, depths, limit)) {
            limit++;
        }
        return Answer.path(path);
    }

    private <S> boolean search(Problem<S> problem, List<S> path, Map<S, Integer> depths, int movesLeft) {
        S state = path.get(path.size() - 1);
        if (problem.isGoal(state)) {
            return true;
        }
        if (path.size() > depths.merge(state, path.size(), Math::min) || movesLeft == 0) {
            return false;
        }
        for (Step<S> step : problem.successors(state)) {
            if (!path.contains(step.state())) {
                path.add(step.state());
                if (search(problem, path, depths, movesLeft - 1)) {
                    return true;
                }
                path.remove(path.size() - 1);
            }
        }
        return false;
    }
}
