import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.HashMap;
import java.util.Map;

/** A* with true decrease-key, which answers with a bare cost. */
public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        OpenList<S> open = new OpenList<>();
        Map<S, Double> g = new HashMap<>();
        g.put(problem.start(), 0.0);
        open.put(problem.start(), toGoal.estimate(problem.start()));
        while (!open.isEmpty()) {
            S state = open.removeLeast();
            if (problem.isGoal(state)) {
                return Answer.cost(g.get(state));
            }
            for (Step<S> step : problem.successors(state)) {
                double cost = g.get(state) + step.cost();
                if (cost < g.getOrDefault(step.state(), Double.POSITIVE_INFINITY)) {
                    g.put(step.state(), cost);
                    open.put(step.state(), cost + toGoal.estimate(step.state()));
                }
            }
        }
        return Answer.none();
    }
}
