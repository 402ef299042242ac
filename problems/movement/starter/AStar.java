import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;

public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> waypoints, Heuristic<S> straightLine) {
        throw new UnsupportedOperationException("Write A* over the waypoints here");
    }
}
