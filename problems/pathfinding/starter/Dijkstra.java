import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;

public class Dijkstra implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        throw new UnsupportedOperationException("Write Dijkstra's algorithm here");
    }
}
