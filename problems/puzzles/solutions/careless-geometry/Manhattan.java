import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

/** Wrong: assumes the usual goal, with the tiles in order and the blank last. */
public class Manhattan implements PuzzleHeuristic {
    @Override
    public double estimate(Board state, Board goal) {
        int columns = state.columns();
        int sum = 0;
        for (int row = 0; row < state.rows(); row++) {
            for (int column = 0; column < columns; column++) {
                int tile = state.tile(row, column);
                if (tile != 0) {
                    int home = tile - 1;
                    sum += Math.abs(row - home / columns) + Math.abs(column - home % columns);
                }
            }
        }
        return sum;
    }
}
