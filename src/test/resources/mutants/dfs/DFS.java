import frontier.api.*;
import java.util.*;

public class DFS implements Solver {
    record Node<S>(S state, Node<S> parent) {}

    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Deque<Node<S>> open = new ArrayDeque<>();
        Set<S> closed = new HashSet<>();
        open.addLast(new Node<>(problem.start(), null));
        while (!open.isEmpty()) {
            Node<S> node = open.pollLast();
            S state = node.state;
            if (problem.isGoal(state)) return Answer.path(pathTo(node));
            if (closed.contains(state)) continue;
            closed.add(state);
            for (Step<S> step : problem.successors(state)) {
                S next = step.state();
                if (closed.contains(next)) continue;
                open.addLast(new Node<>(next, node));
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
