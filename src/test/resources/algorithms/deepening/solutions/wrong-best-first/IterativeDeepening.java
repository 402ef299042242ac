import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** Wrong: breadth-first search, which finds the same length but keeps every state. */
public class IterativeDeepening implements Solver {
    private record Node<S>(S state, Node<S> parent) {
        List<S> path() {
            LinkedList<S> path = new LinkedList<>();
            for (Node<S> node = this; node != null; node = node.parent) {
                path.addFirst(node.state);
            }
            return path;
        }
    }

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Node<S>> open = new ArrayDeque<>(List.of(new Node<>(problem.start(), null)));
        Set<S> seen = new HashSet<>(List.of(problem.start()));
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
            for (Step<S> step : problem.successors(node.state())) {
                if (seen.add(step.state())) {
                    open.add(new Node<>(step.state(), node));
                }
            }
        }
        return Answer.none();
    }
}
