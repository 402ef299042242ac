import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Wrong: answers with a bare cost, which only a search for the cheapest path may do. */
public class Greedy implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Node<S>> open = new PriorityQueue<>(Comparator.comparingDouble(node -> toGoal.estimate(node.state())));
        Set<S> seen = new HashSet<>(List.of(problem.start()));
        open.add(Node.root(problem.start()));
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            if (problem.isGoal(node.state())) {
                return Answer.cost(node.g());
            }
            for (Step<S> step : problem.successors(node.state())) {
                if (seen.add(step.state())) {
                    open.add(node.child(step));
                }
            }
        }
        return Answer.none();
    }
}
