import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.ArrayDeque;

/** Wrong: takes the oldest state, which is breadth-first search. */
public class DFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        return Search.run(problem, new ArrayDeque<>());
    }
}
