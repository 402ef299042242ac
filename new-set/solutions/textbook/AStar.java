import frontier.api.*;
import java.util.*;

public class AStar implements Solver {
    private record Node<S>(S state, Node<S> parent, double g, double f) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Node<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Node::f));
        Set<S> closed = new HashSet<>();
        open.add(new Node<>(problem.start(), null, 0, toGoal.estimate(problem.start())));
        for (Node<S> node = open.poll(); node != null; node = open.poll()) {
            if (problem.isGoal(node.state)) {
                LinkedList<S> path = new LinkedList<>();
                for (Node<S> at = node; at != null; at = at.parent) {
                    path.addFirst(at.state);
                }
                return Answer.path(path);
            }
            if (closed.add(node.state)) {
                for (Step<S> step : problem.successors(node.state)) {
                    double g = node.g + step.cost();
                    if (!closed.contains(step.state())) {
                        open.add(new Node<>(step.state(), node, g, g + toGoal.estimate(step.state())));
                    }
                }
            }
        }
        return Answer.none();
    }
}
