import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;

/** Bellman-Ford: relaxes the moves of every known state until nothing changes. */
public class AnySearch implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Map<S, Double> costs = new HashMap<>(Map.of(problem.start(), 0.0));
        boolean changed = true;
        while (changed) {
            changed = false;
            for (S state : new ArrayList<>(costs.keySet())) {
                for (Step<S> step : problem.successors(state)) {
                    double g = costs.get(state) + step.cost();
                    if (g < costs.getOrDefault(step.state(), Double.POSITIVE_INFINITY)) {
                        costs.put(step.state(), g);
                        changed = true;
                    }
                }
            }
        }
        return Answer.cost(costs.keySet().stream()
                .filter(problem::isGoal)
                .mapToDouble(costs::get)
                .min()
                .orElse(Double.POSITIVE_INFINITY));
    }
}
