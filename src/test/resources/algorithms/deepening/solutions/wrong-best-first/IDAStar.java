import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Wrong: A*, which finds the same cost but keeps every state. */
public class IDAStar implements Solver {
    private record Node<S>(S state, double g, double f) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Node<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Node::f));
        Set<S> closed = new HashSet<>();
        open.add(new Node<>(problem.start(), 0, toGoal.estimate(problem.start())));
        while (!open.isEmpty()) {
            Node<S> node = open.remove();
            if (problem.isGoal(node.state())) {
                return Answer.cost(node.g());
            }
            if (closed.add(node.state())) {
                for (Step<S> step : problem.successors(node.state())) {
                    double g = node.g() + step.cost();
                    open.add(new Node<>(step.state(), g, g + toGoal.estimate(step.state())));
                }
            }
        }
        return Answer.none();
    }
}
