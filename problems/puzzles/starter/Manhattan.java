import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

public class Manhattan implements PuzzleHeuristic {
    @Override
    public double estimate(Board state, Board goal) {
        throw new UnsupportedOperationException("Write Manhattan distance here");
    }
}
