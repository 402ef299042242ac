import frontier.api.Board;
import frontier.api.Problem;
import frontier.api.PuzzleFormulation;

public class SlidingPuzzle implements PuzzleFormulation {
    @Override
    public Problem<?> formulate(Board start, Board goal) {
        throw new UnsupportedOperationException("Write the successor function here");
    }
}
