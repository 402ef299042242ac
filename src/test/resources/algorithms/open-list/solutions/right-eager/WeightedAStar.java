import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Updates open states but never reopens closed ones, and breaks ties to the larger g. */
public class WeightedAStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Comparator<Node<S>> byKey = Comparator.comparingDouble(node -> node.g() + 2 * toGoal.estimate(node.state()));
        Queue<Node<S>> open = new PriorityQueue<>(byKey.thenComparingDouble(node -> -node.g()));
        Map<S, Node<S>> waiting = new HashMap<>();
        Set<S> closed = new HashSet<>();
        open.add(Node.root(problem.start()));
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
            closed.add(node.state());
            for (Step<S> step : problem.successors(node.state())) {
                Node<S> child = node.child(step);
                Node<S> old = waiting.get(child.state());
                if (!closed.contains(child.state()) && (old == null || child.g() < old.g())) {
                    open.removeIf(other -> other == old);
                    open.add(child);
                    waiting.put(child.state(), child);
                }
            }
        }
        return Answer.none();
    }
}
