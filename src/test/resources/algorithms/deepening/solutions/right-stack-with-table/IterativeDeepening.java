import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** An explicit stack; pushes a state only if that lowers its depth in this round's table. */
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
            Map<S, Integer> depths = new HashMap<>(Map.of(problem.start(), 0));
            Deque<Node<S>> stack = new ArrayDeque<>();
            stack.push(new Node<>(problem.start(), null, 0));
            while (!stack.isEmpty()) {
                Node<S> node = stack.pop();
                if (problem.isGoal(node.state())) {
                    return Answer.path(node.path());
                }
                if (node.depth() < limit) {
                    for (Step<S> step : problem.successors(node.state())) {
                        if (node.depth() + 1 < depths.getOrDefault(step.state(), Integer.MAX_VALUE)) {
                            depths.put(step.state(), node.depth() + 1);
                            stack.push(new Node<>(step.state(), node, node.depth() + 1));
                        }
                    }
                }
            }
        }
    }
}
