import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.HashSet;
import java.util.Set;

/** Wrong: branch and bound that turns back at any visited state, even on a cheaper path. */
public class AnySearch implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Node<S> best = improve(problem, toGoal, Node.root(problem.start()), null, new HashSet<>());
        return best == null ? Answer.none() : Answer.path(best.path());
    }

    private <S> Node<S> improve(Problem<S> problem, Heuristic<S> toGoal, Node<S> node, Node<S> best, Set<S> visited) {
        if (best != null && node.g() + toGoal.estimate(node.state()) >= best.g()) {
            return best;
        }
        if (problem.isGoal(node.state())) {
            return node;
        }
        if (!visited.add(node.state())) {
            return best;
        }
        for (Step<S> step : problem.successors(node.state())) {
            best = improve(problem, toGoal, node.child(step), best, visited);
        }
        return best;
    }
}
