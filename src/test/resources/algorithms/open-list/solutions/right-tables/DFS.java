import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Marks a state when it is pushed. */
public class DFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Deque<Node<S>> open = new ArrayDeque<>();
        Set<S> seen = new HashSet<>(List.of(problem.start()));
        open.push(Node.root(problem.start()));
        while (!open.isEmpty()) {
            Node<S> node = open.pop();
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
            for (Step<S> step : problem.successors(node.state())) {
                if (seen.add(step.state())) {
                    open.push(node.child(step));
                }
            }
        }
        return Answer.none();
    }
}
