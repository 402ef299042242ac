import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.Stack;

/** Marks a state when it is popped, and pushes successors reversed so that the first is tried first. */
public class DFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Stack<Node<S>> open = new Stack<>();
        Set<S> closed = new HashSet<>();
        open.push(Node.root(problem.start()));
        while (!open.isEmpty()) {
            Node<S> node = open.pop();
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
            if (closed.add(node.state())) {
                List<Step<S>> steps = problem.successors(node.state());
                Collections.reverse(steps);
                steps.forEach(step -> open.push(node.child(step)));
            }
        }
        return Answer.none();
    }
}
