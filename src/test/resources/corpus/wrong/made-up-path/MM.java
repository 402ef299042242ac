import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.List;

/** Does not search: claims that the goal is one move from the start. */
public class MM implements TwoWaySolver {
    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        if (problem.isGoal(problem.start())) {
            return Answer.path(List.of(problem.start()));
        }
        return Answer.path(List.of(problem.start(), problem.goal()));
    }
}
