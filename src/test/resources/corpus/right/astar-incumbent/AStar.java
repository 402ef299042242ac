import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Notes goals as they are generated, prunes by the best of them, and stops once nothing open can beat it. */
public class AStar implements Solver {
    private record Trail<S>(S end, Trail<S> rest, double length, double bound) {
        List<S> states() {
            Deque<S> states = new ArrayDeque<>();
            for (Trail<S> t = this; t != null; t = t.rest) {
                states.push(t.end);
            }
            return List.copyOf(states);
        }
    }

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        S start = problem.start();
        if (problem.isGoal(start)) {
            return Answer.path(List.of(start));
        }
        Queue<Trail<S>> candidates = new PriorityQueue<>(Comparator.comparingDouble(Trail::bound));
        Map<S, Double> shortest = new HashMap<>(Map.of(start, 0.0));
        candidates.add(new Trail<>(start, null, 0, toGoal.estimate(start)));
        Trail<S> incumbent = null;
        double upper = Double.POSITIVE_INFINITY;

        while (!candidates.isEmpty() && candidates.peek().bound() < upper) {
            Trail<S> trail = candidates.poll();
            if (trail.length() > shortest.get(trail.end())) {
                continue;
            }
            for (Step<S> step : problem.successors(trail.end())) {
                double length = trail.length() + step.cost();
                Trail<S> longer = new Trail<>(step.state(), trail, length, length + toGoal.estimate(step.state()));
                if (longer.bound() >= upper || length >= shortest.getOrDefault(step.state(), upper)) {
                    continue;
                }
                shortest.put(step.state(), length);
                if (problem.isGoal(step.state())) {
                    incumbent = longer;
                    upper = length;
                } else {
                    candidates.add(longer);
                }
            }
        }
        return incumbent == null ? Answer.none() : Answer.path(incumbent.states());
    }
}
