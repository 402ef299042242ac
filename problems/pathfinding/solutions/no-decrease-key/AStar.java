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

/** Wrong: keeps the first path that it finds to each state. */
public class AStar implements Solver {
    private record Entry<S>(S state, double key) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Entry<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::key));
        Map<S, Double> g = new HashMap<>(Map.of(problem.start(), 0.0));
        open.add(new Entry<>(problem.start(), toGoal.estimate(problem.start())));
        while (!open.isEmpty()) {
            S state = open.remove().state();
            if (problem.isGoal(state)) {
                return Answer.cost(g.get(state));
            }
            for (Step<S> step : problem.successors(state)) {
                S child = step.state();
                double cost = g.get(state) + step.cost();
                // The mistake: a state seen before is ignored, even when this path to it is cheaper.
                if (!g.containsKey(child)) {
                    g.put(child, cost);
                    open.add(new Entry<>(child, cost + toGoal.estimate(child)));
                }
            }
        }
        return Answer.none();
    }
}
