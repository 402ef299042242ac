import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Wrong: searches the whole space, and only then looks for a goal. */
public class BFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<Node<S>> nodes = new ArrayList<>(List.of(Node.root(problem.start())));
        Set<S> seen = new HashSet<>(List.of(problem.start()));
        for (int i = 0; i < nodes.size(); i++) {
            for (Step<S> step : problem.successors(nodes.get(i).state())) {
                if (seen.add(step.state())) {
                    nodes.add(nodes.get(i).child(step));
                }
            }
        }
        for (Node<S> node : nodes) {
            if (problem.isGoal(node.state())) {
                return Answer.path(node.path());
            }
        }
        return Answer.none();
    }
}
