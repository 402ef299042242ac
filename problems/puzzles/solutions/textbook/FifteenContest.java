import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

/** Additive pattern databases. */
public class FifteenContest implements PuzzleHeuristic {
    private AdditivePatterns patterns;

    @Override
    public void prepare(Board goal) {
        patterns = new AdditivePatterns(goal);
    }

    @Override
    public double estimate(Board state, Board goal) {
        return patterns.moves(state);
    }
}
