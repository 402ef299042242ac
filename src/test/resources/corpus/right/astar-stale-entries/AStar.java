import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.HashMap;
import java.util.PriorityQueue;

/** No closed set, so stale entries are expanded again; the start has priority 0 and the goal is expanded too. */
public class AStar implements Solver {
    record Prioritized<S>(double priority, S item) {}

    @Override
    public <S> Answer<S> solve(Problem<S> graph, Heuristic<S> heuristic) {
        var fringe = new PriorityQueue<Prioritized<S>>((a, b) -> Double.compare(a.priority(), b.priority()));
        var costSoFar = new HashMap<S, Double>();
        fringe.add(new Prioritized<>(0, graph.start()));
        costSoFar.put(graph.start(), 0.0);

        S reached = null;
        while (reached == null && !fringe.isEmpty()) {
            S current = fringe.remove().item();
            for (var next : graph.successors(current)) {
                double newCost = costSoFar.get(current) + next.cost();
                if (!costSoFar.containsKey(next.state()) || newCost < costSoFar.get(next.state())) {
                    costSoFar.put(next.state(), newCost);
                    fringe.add(new Prioritized<>(newCost + heuristic.estimate(next.state()), next.state()));
                }
            }
            if (graph.isGoal(current)) {
                reached = current;
            }
        }
        return reached == null ? Answer.none() : Answer.cost(costSoFar.get(reached));
    }
}
