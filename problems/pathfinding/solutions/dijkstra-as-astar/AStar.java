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

/** Wrong: this is Dijkstra's algorithm. Its costs are right, but it never asks the heuristic. */
public class AStar implements Solver {
    private record Entry<S>(S state, double key) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Entry<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::key));
        Map<S, Double> g = new HashMap<>(Map.of(problem.start(), 0.0));
        open.add(new Entry<>(problem.start(), 0));
        while (!open.isEmpty()) {
            S state = open.remove().state();
            if (problem.isGoal(state)) {
                return Answer.cost(g.get(state));
            }
            for (Step<S> step : problem.successors(state)) {
                S child = step.state();
                double cost = g.get(state) + step.cost();
                if (cost < g.getOrDefault(child, Double.POSITIVE_INFINITY)) {
                    g.put(child, cost);
                    // The mistake: the key should be g + h.
                    open.add(new Entry<>(child, cost));
                }
            }
        }
        return Answer.none();
    }
}
