import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Wrong: this is Bi-A*. Its costs are right, but its sides may run past the middle. */
public class MM implements TwoWaySolver {
    private record Entry<S>(S state, double key) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        if (problem.isGoal(problem.start())) {
            return Answer.cost(0);
        }
        Queue<Entry<S>> openForward = new PriorityQueue<>(Comparator.comparingDouble(Entry::key));
        Queue<Entry<S>> openBackward = new PriorityQueue<>(Comparator.comparingDouble(Entry::key));
        Map<S, Double> gForward = new HashMap<>(Map.of(problem.start(), 0.0));
        Map<S, Double> gBackward = new HashMap<>(Map.of(problem.goal(), 0.0));
        openForward.add(new Entry<>(problem.start(), toGoal.estimate(problem.start())));
        openBackward.add(new Entry<>(problem.goal(), toStart.estimate(problem.goal())));
        double best = Double.POSITIVE_INFINITY;
        while (!openForward.isEmpty() && !openBackward.isEmpty()) {
            double leastForward = openForward.peek().key();
            double leastBackward = openBackward.peek().key();
            if (best <= Math.max(leastForward, leastBackward)) {
                break;
            }
            boolean forward = leastForward <= leastBackward;
            Queue<Entry<S>> open = forward ? openForward : openBackward;
            Map<S, Double> g = forward ? gForward : gBackward;
            Map<S, Double> other = forward ? gBackward : gForward;
            Heuristic<S> h = forward ? toGoal : toStart;
            S state = open.remove().state();
            for (Step<S> step : forward ? problem.successors(state) : problem.predecessors(state)) {
                S child = step.state();
                double cost = g.get(state) + step.cost();
                if (cost < g.getOrDefault(child, Double.POSITIVE_INFINITY)) {
                    g.put(child, cost);
                    // The mistake: the key should be max(f, 2g).
                    open.add(new Entry<>(child, cost + h.estimate(child)));
                }
                if (other.containsKey(child)) {
                    best = Math.min(best, g.get(child) + other.get(child));
                }
            }
        }
        return Answer.cost(best);
    }
}
