import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.Comparator;
import java.util.PriorityQueue;

public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Comparator<GraphSearch.Node<S>> byF =
                Comparator.comparingDouble(node -> node.g() + toGoal.estimate(node.state()));
        return GraphSearch.run(problem, new PriorityQueue<>(byF));
    }
}
