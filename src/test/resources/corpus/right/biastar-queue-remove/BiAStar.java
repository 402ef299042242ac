import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;

/** Decrease-key by PriorityQueue.remove, ties to the larger g and the backward side; stops at the larger least f. */
public class BiAStar implements TwoWaySolver {
    private static class Node<S> {
        S state;
        Node<S> parent;
        double g;
        double h;

        double f() {
            return g + h;
        }
    }

    private static class Half<S> {
        final Map<S, Node<S>> nodes = new HashMap<>();
        final PriorityQueue<Node<S>> open =
                new PriorityQueue<>((a, b) -> a.f() == b.f() ? Double.compare(b.g, a.g) : Double.compare(a.f(), b.f()));

        void relax(S state, Node<S> parent, double g, Heuristic<S> h) {
            Node<S> node = nodes.get(state);
            if (node == null) {
                node = new Node<>();
                node.state = state;
                node.h = h.estimate(state);
                nodes.put(state, node);
            } else if (g < node.g) {
                open.remove(node);
            } else {
                return;
            }
            node.parent = parent;
            node.g = g;
            open.add(node);
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        if (problem.start().equals(problem.goal())) {
            return Answer.path(Collections.singletonList(problem.start()));
        }
        Half<S> front = new Half<>();
        Half<S> back = new Half<>();
        front.relax(problem.start(), null, 0, toGoal);
        back.relax(problem.goal(), null, 0, toStart);
        double u = Double.POSITIVE_INFINITY;
        S middle = null;
        while (!front.open.isEmpty() && !back.open.isEmpty()) {
            if (u <= Math.max(front.open.peek().f(), back.open.peek().f())) {
                break;
            }
            boolean forward = front.open.peek().f() < back.open.peek().f();
            Half<S> half = forward ? front : back;
            Node<S> node = half.open.poll();
            for (Step<S> step : forward ? problem.successors(node.state) : problem.predecessors(node.state)) {
                S s = step.state();
                half.relax(s, node, node.g + step.cost(), forward ? toGoal : toStart);
                if (front.nodes.containsKey(s)
                        && back.nodes.containsKey(s)
                        && front.nodes.get(s).g + back.nodes.get(s).g < u) {
                    u = front.nodes.get(s).g + back.nodes.get(s).g;
                    middle = s;
                }
            }
        }
        if (middle == null) {
            return Answer.none();
        }
        LinkedList<S> path = new LinkedList<>();
        for (Node<S> n = front.nodes.get(middle); n != null; n = n.parent) {
            path.addFirst(n.state);
        }
        for (Node<S> n = back.nodes.get(middle).parent; n != null; n = n.parent) {
            path.addLast(n.state);
        }
        return Answer.path(path);
    }
}
