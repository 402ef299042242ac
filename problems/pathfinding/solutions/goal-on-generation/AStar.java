import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Wrong: tests for the goal when a state is generated, not when it is taken from OPEN. */
public class AStar implements Solver {
    private record Entry<S>(S state, double key) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        if (problem.isGoal(problem.start())) {
            return Answer.cost(0);
        }
        Queue<Entry<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::key));
        Map<S, Double> g = new HashMap<>(Map.of(problem.start(), 0.0));
        open.add(new Entry<>(problem.start(), toGoal.estimate(problem.start())));
        while (!open.isEmpty()) {
            S state = open.remove().state();
            for (Step<S> step : problem.successors(state)) {
                S child = step.state();
                double cost = g.get(state) + step.cost();
                // The mistake: a cheaper path to a goal may still be waiting in OPEN.
                if (problem.isGoal(child)) {
                    return Answer.cost(cost);
                }
                if (cost < g.getOrDefault(child, Double.POSITIVE_INFINITY)) {
                    g.put(child, cost);
                    open.add(new Entry<>(child, cost + toGoal.estimate(child)));
                }
            }
        }
        return Answer.none();
    }
}
