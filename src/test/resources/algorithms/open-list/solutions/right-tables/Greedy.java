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

/** Reopens a state whenever it finds a cheaper path to it. */
public class Greedy implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Node<S>> open = new PriorityQueue<>(Comparator.comparingDouble(node -> toGoal.estimate(node.state())));
        Map<S, Double> best = new HashMap<>(Map.of(problem.start(), 0.0));
        open.add(Node.root(problem.start()));
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            if (node.g() > best.get(node.state())) {
                continue;
            }
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
            for (Step<S> step : problem.successors(node.state())) {
                Node<S> child = node.child(step);
                if (child.g() < best.getOrDefault(child.state(), Double.POSITIVE_INFINITY)) {
                    best.put(child.state(), child.g());
                    open.add(child);
                }
            }
        }
        return Answer.none();
    }
}
