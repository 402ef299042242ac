import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

/** Two additive pattern databases, weighted. No path is longer than the shortest times the weight. */
public class EightContest implements PuzzleHeuristic {
    private static final double WEIGHT = 3;

    private PatternDatabase top;
    private PatternDatabase bottom;

    @Override
    public void prepare(Board goal) {
        top = new PatternDatabase(goal, 1, 2, 3, 4);
        bottom = new PatternDatabase(goal, 5, 6, 7, 8);
    }

    @Override
    public double estimate(Board state, Board goal) {
        int[] tiles = Boards.tiles(state);
        return WEIGHT * (top.moves(tiles) + bottom.moves(tiles));
    }
}
