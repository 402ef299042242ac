import frontier.api.Answer;
import frontier.api.Problem;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** A search that marks a state when it is pushed, and so keeps the first path to it. */
final class Search {
    record Node<S>(S state, Node<S> parent, double g) {}

    private Search() {}

    static <S> Answer<S> run(Problem<S> problem, Queue<Node<S>> fringe) {
        Set<S> seen = new HashSet<>(List.of(problem.start()));
        fringe.add(new Node<>(problem.start(), null, 0));
        while (!fringe.isEmpty()) {
            Node<S> node = fringe.remove();
            if (problem.isGoal(node.state())) {
                List<S> path = new ArrayList<>();
                for (Node<S> on = node; on != null; on = on.parent()) {
                    path.add(0, on.state());
                }
                return Answer.path(path);
            }
            for (Step<S> step : problem.successors(node.state())) {
                if (seen.add(step.state())) {
                    fringe.add(new Node<>(step.state(), node, node.g() + step.cost()));
                }
            }
        }
        return Answer.none();
    }
}
