import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.HashMap;
import java.util.Map;

/** Recursive branch and bound, which enters a state again only by a cheaper path. */
public class AnySearch implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Node<S> best = improve(problem, toGoal, Node.root(problem.start()), null, new HashMap<>());
        return best == null ? Answer.none() : Answer.path(best.path());
    }

    private <S> Node<S> improve(
            Problem<S> problem, Heuristic<S> toGoal, Node<S> node, Node<S> best, Map<S, Double> reached) {
        if (best != null && node.g() + toGoal.estimate(node.state()) >= best.g()) {
            return best;
        }
        if (problem.isGoal(node.state())) {
            return node;
        }
        if (node.g() >= reached.getOrDefault(node.state(), Double.POSITIVE_INFINITY)) {
            return best;
        }
        reached.put(node.state(), node.g());
        for (Step<S> step : problem.successors(node.state())) {
            best = improve(problem, toGoal, node.child(step), best, reached);
        }
        return best;
    }
}
