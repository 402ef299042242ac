import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

public class FifteenContest implements PuzzleHeuristic {
    @Override
    public void prepare(Board goal) {
        // Optional: build tables for this goal here.
    }

    @Override
    public double estimate(Board state, Board goal) {
        throw new UnsupportedOperationException("Write your 15-puzzle heuristic here");
    }
}
