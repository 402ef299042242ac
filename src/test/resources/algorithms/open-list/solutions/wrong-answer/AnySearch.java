import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;

/** Wrong: answers with the estimate at the start, and searches nothing. */
public class AnySearch implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        return Answer.cost(toGoal.estimate(problem.start()));
    }
}
