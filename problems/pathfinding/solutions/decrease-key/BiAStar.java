import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.HashMap;
import java.util.Map;

/** Bi-A* with true decrease-key, which answers with a bare cost. */
public class BiAStar implements TwoWaySolver {
    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        if (problem.isGoal(problem.start())) {
            return Answer.cost(0);
        }
        OpenList<S> openForward = new OpenList<>();
        OpenList<S> openBackward = new OpenList<>();
        Map<S, Double> gForward = new HashMap<>(Map.of(problem.start(), 0.0));
        Map<S, Double> gBackward = new HashMap<>(Map.of(problem.goal(), 0.0));
        openForward.put(problem.start(), toGoal.estimate(problem.start()));
        openBackward.put(problem.goal(), toStart.estimate(problem.goal()));
        double best = Double.POSITIVE_INFINITY;
        while (!openForward.isEmpty() && !openBackward.isEmpty()) {
            double leastForward = openForward.leastKey();
            double leastBackward = openBackward.leastKey();
            if (best <= Math.max(leastForward, leastBackward)) {
                break;
            }
            boolean forward = leastForward <= leastBackward;
            OpenList<S> open = forward ? openForward : openBackward;
            Map<S, Double> g = forward ? gForward : gBackward;
            Map<S, Double> other = forward ? gBackward : gForward;
            Heuristic<S> h = forward ? toGoal : toStart;
            S state = open.removeLeast();
            for (Step<S> step : forward ? problem.successors(state) : problem.predecessors(state)) {
                S child = step.state();
                double cost = g.get(state) + step.cost();
                if (cost < g.getOrDefault(child, Double.POSITIVE_INFINITY)) {
                    g.put(child, cost);
                    open.put(child, cost + h.estimate(child));
                }
                if (other.containsKey(child)) {
                    best = Math.min(best, g.get(child) + other.get(child));
                }
            }
        }
        return Answer.cost(best);
    }
}
