import frontier.api.*;
import java.util.*;

public class WeightedAStar implements Solver {
    record Node<S>(S state, Node<S> parent, double g, double f) {}

    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        PriorityQueue<Node<S>> open = new PriorityQueue<>((a, b) -> Double.compare(a.f, b.f));
        Set<S> closed = new HashSet<>();
        open.add(new Node<>(problem.start(), null, 0, 0));
        while (!open.isEmpty()) {
            Node<S> node = open.poll();
            S state = node.state;
            if (!closed.add(state)) continue;
            if (problem.isGoal(state)) return Answer.path(pathTo(node));
            for (Step<S> step : problem.successors(state)) {
                S next = step.state();
                double cost = node.g + step.cost();
                open.add(new Node<>(next, node, cost, cost + 2 * toGoal.estimate(next)));
            }
        }
        return Answer.none();
    }

    <S> List<S> pathTo(Node<S> end) {
        LinkedList<S> path = new LinkedList<>();
        for (Node<S> at = end; at != null; at = at.parent) {
            path.addFirst(at.state);
        }
        return path;
    }
}
