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

/** Wrong: tests only the states that it generates, and so misses a start that is the goal. */
public class BFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Node<S>> open = new ArrayDeque<>();
        Set<S> seen = new HashSet<>(List.of(problem.start()));
        open.add(Node.root(problem.start()));
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            for (Step<S> step : problem.successors(node.state())) {
                if (seen.add(step.state())) {
                    if (problem.isGoal(step.state())) {
                        return Answer.path(node.child(step).path());
                    }
                    open.add(node.child(step));
                }
            }
        }
        return Answer.none();
    }
}
