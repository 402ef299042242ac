import frontier.api.*;
import java.util.*;

public class AStar implements Solver {
    record Node<S>(S state, Node<S> parent, double g, double f, int order) {}

    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        TreeSet<Node<S>> open = new TreeSet<>(this::compare);
        Map<S, Node<S>> onOpen = new HashMap<>();
        Set<S> closed = new HashSet<>();
        int made = 0;
        open.add(new Node<>(problem.start(), null, 0, toGoal.estimate(problem.start()), made));
        while (!open.isEmpty()) {
            Node<S> node = open.pollFirst();
            S state = node.state;
            if (problem.isGoal(state)) return Answer.path(pathTo(node));
            closed.add(state);
            for (Step<S> step : problem.successors(state)) {
                S next = step.state();
                if (closed.contains(next)) continue;
                double cost = node.g + step.cost();
                Node<S> old = onOpen.get(next);
                if (old != null && old.g <= cost) continue;
                if (old != null) open.remove(old);
                made++;
                Node<S> child = new Node<>(next, node, cost, cost + toGoal.estimate(next), made);
                onOpen.put(next, child);
                open.add(child);
            }
        }
        return Answer.none();
    }

    <S> int compare(Node<S> a, Node<S> b) {
        if (a.f != b.f) return Double.compare(a.f, b.f);
        if (a.g != b.g) return Double.compare(b.g, a.g);
        return a.order - b.order;
    }

    <S> List<S> pathTo(Node<S> end) {
        LinkedList<S> path = new LinkedList<>();
        for (Node<S> at = end; at != null; at = at.parent) {
            path.addFirst(at.state);
        }
        return path;
    }
}
