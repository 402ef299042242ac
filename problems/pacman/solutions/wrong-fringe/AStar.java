import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.Comparator;
import java.util.PriorityQueue;

/** Wrong: orders the fringe by h alone, which is greedy search. */
public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Comparator<Search.Node<S>> byH = Comparator.comparingDouble(node -> toGoal.estimate(node.state()));
        return Search.run(problem, new PriorityQueue<>(byH));
    }
}
