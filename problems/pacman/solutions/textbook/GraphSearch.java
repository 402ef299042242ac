import frontier.api.Answer;
import frontier.api.Problem;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** Graph search, where the order of the fringe makes the algorithm. A state is closed when it is taken. */
final class GraphSearch {
    record Node<S>(S state, Node<S> parent, double g) {}

    private GraphSearch() {}

    static <S> Answer<S> run(Problem<S> problem, Queue<Node<S>> fringe) {
        Set<S> closed = new HashSet<>();
        fringe.add(new Node<>(problem.start(), null, 0));
        while (!fringe.isEmpty()) {
            Node<S> node = fringe.remove();
            if (problem.isGoal(node.state())) {
                return Answer.path(pathTo(node));
            }
            if (closed.add(node.state())) {
                for (Step<S> step : problem.successors(node.state())) {
                    fringe.add(new Node<>(step.state(), node, node.g() + step.cost()));
                }
            }
        }
        return Answer.none();
    }

    private static <S> List<S> pathTo(Node<S> last) {
        List<S> path = new ArrayList<>();
        for (Node<S> node = last; node != null; node = node.parent()) {
            path.add(node.state());
        }
        Collections.reverse(path);
        return path;
    }
}
