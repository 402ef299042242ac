import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** The statement's simple stop, with both roots at priority 0, stale entries expanded again and ties to the smaller g. */
public class MM implements TwoWaySolver {
    private record Node<S>(S state, double g, double p, Node<S> parent) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Comparator<Node<S>> order = Comparator.<Node<S>>comparingDouble(Node::p).thenComparingDouble(Node::g);
        Node<S> head = new Node<>(problem.start(), 0, 0, null);
        Node<S> tail = new Node<>(problem.goal(), 0, 0, null);
        List<Queue<Node<S>>> open = List.of(new PriorityQueue<>(order), new PriorityQueue<>(order));
        List<Map<S, Node<S>>> reached = List.of(new HashMap<>(), new HashMap<>());
        open.get(0).add(head);
        open.get(1).add(tail);
        reached.get(0).put(head.state(), head);
        reached.get(1).put(tail.state(), tail);
        double u = head.state().equals(tail.state()) ? 0 : Double.POSITIVE_INFINITY;

        while (open.stream().noneMatch(Queue::isEmpty)) {
            int dir = order.compare(open.get(0).peek(), open.get(1).peek()) <= 0 ? 0 : 1;
            Node<S> node = open.get(dir).poll();
            if (u <= node.p()) {
                break;
            }
            for (Step<S> step : dir == 0 ? problem.successors(node.state()) : problem.predecessors(node.state())) {
                double g = node.g() + step.cost();
                Node<S> old = reached.get(dir).get(step.state());
                if (old != null && old.g() <= g) {
                    continue;
                }
                double h = (dir == 0 ? toGoal : toStart).estimate(step.state());
                Node<S> child = new Node<>(step.state(), g, g + Math.max(g, h), node);
                reached.get(dir).put(step.state(), child);
                open.get(dir).add(child);
                Node<S> opposite = reached.get(1 - dir).get(step.state());
                if (opposite != null && g + opposite.g() < u) {
                    u = g + opposite.g();
                    head = dir == 0 ? child : opposite;
                    tail = dir == 0 ? opposite : child;
                }
            }
        }
        if (u == Double.POSITIVE_INFINITY) {
            return Answer.none();
        }
        List<S> path = new ArrayList<>();
        for (; head != null; head = head.parent()) {
            path.add(0, head.state());
        }
        while ((tail = tail.parent()) != null) {
            path.add(tail.state());
        }
        return Answer.path(path);
    }
}
