import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sorts a list at every turn, breaks ties newest first, and never reopens. */
public class Greedy implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<Node<S>> open = new ArrayList<>(List.of(Node.root(problem.start())));
        Set<S> closed = new HashSet<>();
        while (!open.isEmpty()) {
            open.sort(Comparator.comparingDouble(node -> toGoal.estimate(node.state())));
            Node<S> node = open.remove(0);
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
            if (closed.add(node.state())) {
                for (Step<S> step : problem.successors(node.state())) {
                    open.add(0, node.child(step));
                }
            }
        }
        return Answer.none();
    }
}
