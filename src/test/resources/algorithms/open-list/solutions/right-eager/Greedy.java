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

/** Keeps the first path to each state, and tests for the goal when a state is generated. */
public class Greedy implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        if (problem.isGoal(problem.start())) {
            return Answer.path(List.of(problem.start()));
        }
        Queue<Node<S>> open = new PriorityQueue<>(Comparator.comparingDouble(node -> toGoal.estimate(node.state())));
        Set<S> seen = new HashSet<>(List.of(problem.start()));
        open.add(Node.root(problem.start()));
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            for (Step<S> step : problem.successors(node.state())) {
                if (seen.add(step.state())) {
                    if (problem.isGoal(step.state())) {
                        return Answer.path(node.child(step).path());
                    }
                    open.add(node.child(step));
                }
            }
        }
        return Answer.none();
    }
}
