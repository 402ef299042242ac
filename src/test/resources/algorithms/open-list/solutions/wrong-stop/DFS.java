import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Wrong: the recursion notes the goal, but does not unwind. */
public class DFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        List<Node<S>> goals = new ArrayList<>();
        visit(problem, Node.root(problem.start()), new HashSet<>(), goals);
        return goals.isEmpty() ? Answer.none() : Answer.path(goals.get(0).path());
    }

    private <S> void visit(Problem<S> problem, Node<S> node, Set<S> visited, List<Node<S>> goals) {
        if (!visited.add(node.state())) {
            return;
        }
        if (problem.isGoal(node.state())) {
            goals.add(node);
        }
        for (Step<S> step : problem.successors(node.state())) {
            visit(problem, node.child(step), visited, goals);
        }
    }
}
