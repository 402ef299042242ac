import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.Comparator;
import java.util.PriorityQueue;

public class UCS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Comparator<GraphSearch.Node<S>> byG = Comparator.comparingDouble(GraphSearch.Node::g);
        return GraphSearch.run(problem, new PriorityQueue<>(byG));
    }
}
