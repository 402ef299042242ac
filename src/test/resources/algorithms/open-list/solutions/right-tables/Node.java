import frontier.api.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A state and the path that reached it. */
record Node<S>(S state, Node<S> parent, int depth, double g) {
    static <S> Node<S> root(S state) {
        return new Node<>(state, null, 0, 0);
    }

    Node<S> child(Step<S> step) {
        return new Node<>(step.state(), this, depth + 1, g + step.cost());
    }

    List<S> path() {
        List<S> states = new ArrayList<>();
        for (Node<S> node = this; node != null; node = node.parent) {
            states.add(node.state);
        }
        Collections.reverse(states);
        return states;
    }
}
