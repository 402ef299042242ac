import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Decides that there is no path after a fixed number of expansions. */
public class AStar implements Solver {
    private static final int MAX_ITERATIONS = 5000;

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Map<S, Double> g = new HashMap<>();
        Set<S> closed = new HashSet<>();
        Queue<Map.Entry<Double, S>> open = new PriorityQueue<>(Map.Entry.comparingByKey());
        g.put(problem.start(), 0.0);
        open.add(Map.entry(0.0, problem.start()));
        while (!open.isEmpty() && closed.size() < MAX_ITERATIONS) {
            S s = open.poll().getValue();
            if (problem.isGoal(s)) {
                return Answer.cost(g.get(s));
            } else if (closed.add(s)) {
                for (Step<S> t : problem.successors(s)) {
                    double through = g.get(s) + t.cost();
                    if (through < g.getOrDefault(t.state(), 1e18)) {
                        g.put(t.state(), through);
                        open.add(Map.entry(through + toGoal.estimate(t.state()), t.state()));
                    }
                }
            }
        }
        return Answer.none();
    }
}
