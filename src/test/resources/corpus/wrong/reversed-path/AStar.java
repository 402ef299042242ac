import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** Follows the parents from the goal and forgets to reverse the list. */
public class AStar implements Solver {
    private record Node<S>(S state, Node<S> parent, double g, double h) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        PriorityQueue<Node<S>> open = new PriorityQueue<>(Comparator.comparingDouble(n -> n.g() + n.h()));
        Set<S> closed = new HashSet<>();
        open.add(new Node<>(problem.start(), null, 0, toGoal.estimate(problem.start())));
        while (!open.isEmpty()) {
            Node<S> node = open.poll();
            if (problem.isGoal(node.state())) {
                return Answer.path(backtrack(node));
            }
            if (!closed.contains(node.state())) {
                closed.add(node.state());
                for (Step<S> s : problem.successors(node.state())) {
                    open.add(new Node<>(s.state(), node, node.g() + s.cost(), toGoal.estimate(s.state())));
                }
            }
        }
        return Answer.none();
    }

    private <S> List<S> backtrack(Node<S> node) {
        List<S> path = new ArrayList<>();
        while (node != null) {
            path.add(node.state());
            node = node.parent();
        }
        return path;
    }
}
