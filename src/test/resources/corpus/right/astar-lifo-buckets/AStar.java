import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** OPEN is one stack for each value of f, so ties are last in, first out; answers with a bare cost. */
public class AStar implements Solver {
    @Override
    public <T> Answer<T> solve(Problem<T> p, Heuristic<T> h) {
        TreeMap<Double, Deque<T>> buckets = new TreeMap<>();
        Map<T, Double> dist = new HashMap<>();
        dist.put(p.start(), 0.0);
        buckets.computeIfAbsent(h.estimate(p.start()), f -> new ArrayDeque<>()).push(p.start());

        while (!buckets.isEmpty()) {
            Map.Entry<Double, Deque<T>> lowest = buckets.firstEntry();
            if (lowest.getValue().isEmpty()) {
                buckets.pollFirstEntry();
                continue;
            }
            T u = lowest.getValue().pop();
            double du = dist.get(u);
            if (du + h.estimate(u) < lowest.getKey()) {
                continue; // it has since been filed in a lower bucket
            }
            if (p.isGoal(u)) {
                return Answer.cost(du);
            }
            for (Step<T> edge : p.successors(u)) {
                T v = edge.state();
                double dv = du + edge.cost();
                if (!dist.containsKey(v) || dv < dist.get(v)) {
                    dist.put(v, dv);
                    buckets.computeIfAbsent(dv + h.estimate(v), f -> new ArrayDeque<>())
                            .push(v);
                }
            }
        }
        return Answer.cost(-1);
    }
}
