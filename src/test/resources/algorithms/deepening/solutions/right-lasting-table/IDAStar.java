import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the least g of each state across rounds, and drops any dearer visit. */
public class IDAStar implements Solver {
    private static final double FOUND = -1;

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<S> path = new ArrayList<>(List.of(problem.start()));
        Map<S, Double> best = new HashMap<>();
        double bound = toGoal.estimate(problem.start());
        while (bound < Double.POSITIVE_INFINITY) {
            double next = search(problem, toGoal, path, best, 0, bound);
            if (next == FOUND) {
                return Answer.path(path);
            }
            bound = next;
        }
        return Answer.none();
    }

    private <S> double search(
            Problem<S> problem, Heuristic<S> toGoal, List<S> path, Map<S, Double> best, double g, double bound) {
        S state = path.get(path.size() - 1);
        if (g > best.getOrDefault(state, Double.POSITIVE_INFINITY)) {
            return Double.POSITIVE_INFINITY;
        }
        best.put(state, g);
        double f = g + toGoal.estimate(state);
        if (f > bound) {
            return f;
        }
        if (problem.isGoal(state)) {
            return FOUND;
        }
        double next = Double.POSITIVE_INFINITY;
        for (Step<S> step : problem.successors(state)) {
            if (!path.contains(step.state())) {
                path.add(step.state());
                double beyond = search(problem, toGoal, path, best, g + step.cost(), bound);
                if (beyond == FOUND) {
                    return FOUND;
                }
                next = Math.min(next, beyond);
                path.remove(path.size() - 1);
            }
        }
        return next;
    }
}
