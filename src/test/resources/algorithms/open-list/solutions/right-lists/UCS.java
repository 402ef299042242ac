import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Scans a map of open states for the least g, and expands the goal before it tests it. */
public class UCS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Map<S, Node<S>> open = new HashMap<>(Map.of(problem.start(), Node.root(problem.start())));
        Set<S> closed = new HashSet<>();
        while (!open.isEmpty()) {
            Node<S> node = Collections.min(open.values(), Comparator.comparingDouble(Node::g));
            open.remove(node.state());
            closed.add(node.state());
            for (Step<S> step : problem.successors(node.state())) {
                if (!closed.contains(step.state())) {
                    open.merge(step.state(), node.child(step), (old, child) -> child.g() < old.g() ? child : old);
                }
            }
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
        }
        return Answer.none();
    }
}
