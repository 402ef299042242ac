import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Recursive; within a round, expands a state again only with more moves left than before. */
public class IterativeDeepening implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<S> path = new ArrayList<>(List.of(problem.start()));
        int limit = 0;
        while (!search(problem, path, new HashMap<>(), limit)) {
            limit++;
        }
        return Answer.path(path);
    }

    private <S> boolean search(Problem<S> problem, List<S> path, Map<S, Integer> tried, int movesLeft) {
        S state = path.get(path.size() - 1);
        if (problem.isGoal(state)) {
            return true;
        }
        if (movesLeft <= tried.getOrDefault(state, 0)) {
            return false;
        }
        tried.put(state, movesLeft);
        for (Step<S> step : problem.successors(state)) {
            if (!path.contains(step.state())) {
                path.add(step.state());
                if (search(problem, path, tried, movesLeft - 1)) {
                    return true;
                }
                path.remove(path.size() - 1);
            }
        }
        return false;
    }
}
