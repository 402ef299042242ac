import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.Comparator;
import java.util.PriorityQueue;

/** Wrong: ignores a cheaper path to a state that is already on the fringe. */
public class UCS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Comparator<Search.Node<S>> byG = Comparator.comparingDouble(Search.Node::g);
        return Search.run(problem, new PriorityQueue<>(byG));
    }
}
