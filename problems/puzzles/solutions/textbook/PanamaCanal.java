import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

/** The blank must go to the far end, swap P and C past the two Ns, and come back. */
public class PanamaCanal implements PuzzleHeuristic {
    private PatternDatabase farEnd;

    @Override
    public void prepare(Board goal) {
        farEnd = new PatternDatabase(goal, 0, 'P', 'C', 'N');
    }

    @Override
    public double estimate(Board state, Board goal) {
        return farEnd.moves(Boards.tiles(state));
    }
}
