import frontier.api.*;
import java.util.*;

/** A* with no closed list, which never steps straight back. Each subclass changes what it says. */
public class TreeSearch implements Solver {
    record Node(Object state, Node parent, double g, int depth, double f) {}

    Queue<Node> newOpen() {
        return new PriorityQueue<>(Comparator.comparingDouble(Node::f));
    }

    boolean skips(Node child) {
        return child.parent.parent != null && child.parent.parent.state.equals(child.state);
    }

    boolean expands(Node node) {
        return true;
    }

    boolean testsEarly() {
        return false;
    }

    <S> void review(Problem<S> p, Node node) {}

    @SuppressWarnings("unchecked")
    public <S> Answer<S> solve(Problem<S> p, Heuristic<S> h) {
        Queue<Node> open = newOpen();
        open.add(new Node(p.start(), null, 0, 0, 0));
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (p.isGoal((S) node.state)) return pathTo(node);
            if (!expands(node)) continue;
            review(p, node);
            for (Step<S> step : p.successors((S) node.state)) {
                double g = node.g + step.cost();
                Node child = new Node(step.state(), node, g, node.depth + 1, g + h.estimate(step.state()));
                if (testsEarly() && p.isGoal(step.state())) return pathTo(child);
                if (!skips(child)) open.add(child);
            }
        }
        return Answer.none();
    }

    @SuppressWarnings("unchecked")
    static <S> Answer<S> pathTo(Node node) {
        LinkedList<S> path = new LinkedList<>();
        for (; node != null; node = node.parent) path.addFirst((S) node.state);
        return Answer.path(path);
    }
}
