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

/** Anytime weighted A*: goes on after each path, until no open state could lead to a cheaper one. */
public class AnySearch implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Node<S>> open =
                new PriorityQueue<>(Comparator.comparingDouble(node -> node.g() + 2 * toGoal.estimate(node.state())));
        Map<S, Double> costs = new HashMap<>(Map.of(problem.start(), 0.0));
        Node<S> root = Node.root(problem.start());
        Node<S> best = problem.isGoal(root.state()) ? root : null;
        open.add(root);
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            if (best != null && best.g() <= node.g() + toGoal.estimate(node.state())) {
                continue;
            }
            if (node.g() > costs.get(node.state())) {
                continue;
            }
            for (Step<S> step : problem.successors(node.state())) {
                Node<S> child = node.child(step);
                if (child.g() < costs.getOrDefault(child.state(), Double.POSITIVE_INFINITY)) {
                    costs.put(child.state(), child.g());
                    if (!problem.isGoal(child.state())) {
                        open.add(child);
                    } else if (best == null || child.g() < best.g()) {
                        best = child;
                    }
                }
            }
        }
        return best == null ? Answer.none() : Answer.path(best.path());
    }
}
