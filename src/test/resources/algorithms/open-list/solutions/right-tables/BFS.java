import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** Marks a state when it is queued, and tests for the goal when it is taken. */
public class BFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Node<S>> open = new ArrayDeque<>();
        Set<S> seen = new HashSet<>(List.of(problem.start()));
        open.add(Node.root(problem.start()));
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
            for (Step<S> step : problem.successors(node.state())) {
                if (seen.add(step.state())) {
                    open.add(node.child(step));
                }
            }
        }
        return Answer.none();
    }
}
