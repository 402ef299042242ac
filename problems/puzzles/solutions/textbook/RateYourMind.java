import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

/** Swapping A and L alone is impossible, so the two Rs or the two As must change places as well. */
public class RateYourMind implements PuzzleHeuristic {
    private Matching matching;

    @Override
    public void prepare(Board goal) {
        matching = new Matching(goal);
    }

    @Override
    public double estimate(Board state, Board goal) {
        return matching.moves(Boards.tiles(state));
    }
}
