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

/** Borrows bidirectional Dijkstra's stop, U <= the sum of the two least keys, which counts h twice. */
public class BiAStar implements TwoWaySolver {
    private static final double INF = Double.POSITIVE_INFINITY;

    private record Key<S>(S vertex, double d, double value) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Comparator<Key<S>> byValue = Comparator.comparingDouble(Key::value);
        Queue<Key<S>> qf = new PriorityQueue<>(byValue);
        Queue<Key<S>> qb = new PriorityQueue<>(byValue);
        Map<S, Double> df = new HashMap<>(Map.of(problem.start(), 0.0));
        Map<S, Double> db = new HashMap<>(Map.of(problem.goal(), 0.0));
        qf.add(new Key<>(problem.start(), 0, toGoal.estimate(problem.start())));
        qb.add(new Key<>(problem.goal(), 0, toStart.estimate(problem.goal())));
        double mu = db.getOrDefault(problem.start(), INF);
        while (!qf.isEmpty() && !qb.isEmpty() && qf.peek().value() + qb.peek().value() < mu) {
            boolean fw = qf.peek().value() <= qb.peek().value();
            Queue<Key<S>> q = fw ? qf : qb;
            Map<S, Double> d = fw ? df : db;
            Key<S> u = q.poll();
            if (u.d() > d.get(u.vertex())) {
                continue;
            }
            for (Step<S> arc : fw ? problem.successors(u.vertex()) : problem.predecessors(u.vertex())) {
                S x = arc.state();
                if (u.d() + arc.cost() < d.getOrDefault(x, INF)) {
                    d.put(x, u.d() + arc.cost());
                    q.add(new Key<>(x, d.get(x), d.get(x) + (fw ? toGoal : toStart).estimate(x)));
                    mu = Math.min(mu, df.getOrDefault(x, INF) + db.getOrDefault(x, INF));
                }
            }
        }
        return Answer.cost(mu);
    }
}
