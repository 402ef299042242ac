import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Wrong: visits a state once a round, even if it is later reached in fewer moves. */
public class IterativeDeepening implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<S> path = new ArrayList<>(List.of(problem.start()));
        int limit = 0;
        while (!search(problem, path, new HashSet<>(path), limit)) {
            limit++;
        }
        return Answer.path(path);
    }

    private <S> boolean search(Problem<S> problem, List<S> path, Set<S> visited, int movesLeft) {
        S state = path.get(path.size() - 1);
        if (problem.isGoal(state)) {
            return true;
        }
        if (movesLeft == 0) {
            return false;
        }
        for (Step<S> step : problem.successors(state)) {
            if (visited.add(step.state())) {
                path.add(step.state());
                if (search(problem, path, visited, movesLeft - 1)) {
                    return true;
                }
                path.remove(path.size() - 1);
            }
        }
        return false;
    }
}
