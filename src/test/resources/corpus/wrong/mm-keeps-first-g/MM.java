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

/** Has no decrease-key: each side keeps the first g that it finds for a state. */
public class MM implements TwoWaySolver {
    private static class Fringe<S> {
        final Map<S, Double> g = new HashMap<>();
        final Map<S, Double> p = new HashMap<>();
        final Queue<S> queue = new PriorityQueue<>(Comparator.comparing(p::get));

        void discover(S state, double cost, Heuristic<S> h) {
            if (!g.containsKey(state)) {
                g.put(state, cost);
                p.put(state, Math.max(cost + h.estimate(state), 2 * cost));
                queue.add(state);
            }
        }

        double pMin() {
            return p.get(queue.element());
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Fringe<S> left = new Fringe<>();
        Fringe<S> right = new Fringe<>();
        left.discover(problem.start(), 0, toGoal);
        right.discover(problem.goal(), 0, toStart);
        double best = right.g.getOrDefault(problem.start(), Double.POSITIVE_INFINITY);
        while (!left.queue.isEmpty() && !right.queue.isEmpty() && best > Math.min(left.pMin(), right.pMin())) {
            boolean goLeft = left.pMin() <= right.pMin();
            Fringe<S> fringe = goLeft ? left : right;
            S state = fringe.queue.remove();
            for (Step<S> step : goLeft ? problem.successors(state) : problem.predecessors(state)) {
                S child = step.state();
                fringe.discover(child, fringe.g.get(state) + step.cost(), goLeft ? toGoal : toStart);
                if (left.g.containsKey(child) && right.g.containsKey(child)) {
                    best = Math.min(best, left.g.get(child) + right.g.get(child));
                }
            }
        }
        return Answer.cost(best);
    }
}
