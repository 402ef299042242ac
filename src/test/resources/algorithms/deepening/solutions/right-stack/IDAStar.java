import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;

/** An explicit stack of nodes, pruned as they are pushed, that never steps back to the parent. */
public class IDAStar implements Solver {
    private record Node<S>(S state, Node<S> parent, double g) {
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
        double bound = toGoal.estimate(problem.start());
        while (true) {
            double next = Double.POSITIVE_INFINITY;
            Deque<Node<S>> stack = new ArrayDeque<>();
            stack.push(new Node<>(problem.start(), null, 0));
            while (!stack.isEmpty()) {
                Node<S> node = stack.pop();
                if (problem.isGoal(node.state())) {
                    return Answer.path(node.path());
                }
                for (Step<S> step : problem.successors(node.state())) {
                    double g = node.g() + step.cost();
                    double f = g + toGoal.estimate(step.state());
                    if (f > bound) {
                        next = Math.min(next, f);
                    } else if (node.parent() == null
                            || !step.state().equals(node.parent().state())) {
                        stack.push(new Node<>(step.state(), node, g));
                    }
                }
            }
            bound = next;
        }
    }
}
