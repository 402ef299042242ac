import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;

/** Wrong: takes the cheapest state, not the one of fewest steps. */
public class BFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        return new UCS().solve(problem, toGoal);
    }
}
