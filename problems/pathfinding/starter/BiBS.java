import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;

public class BiBS implements TwoWaySolver {
    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        throw new UnsupportedOperationException("Write Bi-BS here");
    }
}
