import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;

/** An explicit stack of nodes, from limit 1, that never steps back to the parent. */
public class IterativeDeepening implements Solver {
    private record Node<S>(S state, Node<S> parent, int depth) {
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
        for (int limit = 1; ; limit++) {
            Deque<Node<S>> stack = new ArrayDeque<>();
            stack.push(new Node<>(problem.start(), null, 0));
            while (!stack.isEmpty()) {
                Node<S> node = stack.pop();
                if (problem.isGoal(node.state())) {
                    return Answer.path(node.path());
                }
                if (node.depth() < limit) {
                    for (Step<S> step : problem.successors(node.state())) {
                        if (node.parent() == null
                                || !step.state().equals(node.parent().state())) {
                            stack.push(new Node<>(step.state(), node, node.depth() + 1));
                        }
                    }
                }
            }
        }
    }
}
