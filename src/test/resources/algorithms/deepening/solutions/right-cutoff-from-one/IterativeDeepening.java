import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.List;

/** From limit 1; calls successors at the limit, so its first round expands two levels. */
public class IterativeDeepening implements Solver {
    private boolean cutOff;

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<S> path = new ArrayList<>(List.of(problem.start()));
        int limit = 1;
        while (!search(problem, path, limit)) {
            if (!cutOff) {
                return Answer.none();
            }
            cutOff = false;
            limit++;
        }
        return Answer.path(path);
    }

    private <S> boolean search(Problem<S> problem, List<S> path, int movesLeft) {
        S state = path.get(path.size() - 1);
        if (problem.isGoal(state)) {
            return true;
        }
        if (movesLeft == 0) {
            cutOff |= !problem.successors(state).isEmpty();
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
