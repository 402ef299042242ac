import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Wrong: climbs hills with no OPEN, and so gives up at a dead end. */
public class Greedy implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Set<S> visited = new HashSet<>();
        Node<S> node = Node.root(problem.start());
        while (!problem.isGoal(node.state())) {
            visited.add(node.state());
            List<Step<S>> steps = problem.successors(node.state());
            steps.removeIf(step -> visited.contains(step.state()));
            if (steps.isEmpty()) {
                return Answer.none();
            }
            node = node.child(
                    Collections.min(steps, Comparator.comparingDouble(step -> toGoal.estimate(step.state()))));
        }
        return Answer.path(node.path());
    }
}
