import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Goes level by level, each in the order of a hash map. */
public class BFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Set<S> seen = new HashSet<>(List.of(problem.start()));
        Map<S, Node<S>> level = Map.of(problem.start(), Node.root(problem.start()));
        while (!level.isEmpty()) {
            for (Node<S> node : level.values()) {
                if (problem.isGoal(node.state())) {
                    return Answer.path(node.path());
                }
            }
            Map<S, Node<S>> next = new HashMap<>();
            for (Node<S> node : level.values()) {
                for (Step<S> step : problem.successors(node.state())) {
                    if (seen.add(step.state())) {
                        next.put(step.state(), node.child(step));
                    }
                }
            }
            level = next;
        }
        return Answer.none();
    }
}
