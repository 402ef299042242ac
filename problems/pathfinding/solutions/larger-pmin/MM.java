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

/** Wrong: keeps Bi-A*'s stop, and ends once U is at most the larger of the two least p. */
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
            // The mistake: one side's least p is no lower bound on a path's cost. Only the smaller of the two is.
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
                    open.add(new Entry<>(child, Math.max(cost + h.estimate(child), 2 * cost)));
                }
                if (other.containsKey(child)) {
                    best = Math.min(best, g.get(child) + other.get(child));
                }
            }
        }
        return Answer.cost(best);
    }
}
