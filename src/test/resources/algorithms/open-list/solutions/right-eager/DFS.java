import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.HashSet;
import java.util.Set;

/** Recursive, and marks a state when it is entered. */
public class DFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Node<S> goal = visit(problem, Node.root(problem.start()), new HashSet<>());
        return goal == null ? Answer.none() : Answer.path(goal.path());
    }

    private <S> Node<S> visit(Problem<S> problem, Node<S> node, Set<S> visited) {
        if (problem.isGoal(node.state())) {
            return node;
        }
        visited.add(node.state());
        for (Step<S> step : problem.successors(node.state())) {
            if (!visited.contains(step.state())) {
                Node<S> goal = visit(problem, node.child(step), visited);
                if (goal != null) {
                    return goal;
                }
            }
        }
        return null;
    }
}
