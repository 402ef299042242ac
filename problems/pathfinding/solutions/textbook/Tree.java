import frontier.api.Heuristic;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;

/** A best-first search from one root. A cheaper path adds a new node, and the old one is skipped when it surfaces. */
class Tree<S> {
    record Node<S>(S state, Node<S> parent, double g, double key) {
        List<S> pathToRoot() {
            List<S> states = new ArrayList<>();
            for (Node<S> node = this; node != null; node = node.parent) {
                states.add(node.state);
            }
            return states;
        }
    }

    private final Map<S, Node<S>> best = new HashMap<>();
    private final PriorityQueue<Node<S>> open =
            new PriorityQueue<>(Comparator.<Node<S>>comparingDouble(Node::key).thenComparingDouble(node -> -node.g));
    private final Function<S, List<Step<S>>> moves;
    private final Heuristic<S> heuristic;
    private final DoubleBinaryOperator priority;

    Tree(S root, Function<S, List<Step<S>>> moves, Heuristic<S> heuristic, DoubleBinaryOperator priority) {
        this.moves = moves;
        this.heuristic = heuristic;
        this.priority = priority;
        add(root, null, 0);
    }

    private Node<S> add(S state, Node<S> parent, double g) {
        Node<S> node = new Node<>(state, parent, g, priority.applyAsDouble(g, heuristic.estimate(state)));
        best.put(state, node);
        open.add(node);
        return node;
    }

    /** The best open node, or null. */
    Node<S> peek() {
        while (!open.isEmpty() && best.get(open.peek().state) != open.peek()) {
            open.remove();
        }
        return open.peek();
    }

    /** Expands the node that peek gave, and returns the children that were new or cheaper. */
    List<Node<S>> expand() {
        Node<S> node = open.remove();
        List<Node<S>> children = new ArrayList<>();
        for (Step<S> step : moves.apply(node.state)) {
            Node<S> known = best.get(step.state());
            if (known == null || node.g + step.cost() < known.g) {
                children.add(add(step.state(), node, node.g + step.cost()));
            }
        }
        return children;
    }

    /** The cheapest node for a state, or null. */
    Node<S> find(S state) {
        return best.get(state);
    }
}
