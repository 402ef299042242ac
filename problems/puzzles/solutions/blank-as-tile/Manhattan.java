import frontier.api.Board;
import frontier.api.PuzzleHeuristic;
import java.util.HashMap;
import java.util.Map;

/** Wrong: counts the blank as a tile, so one move can count twice. */
public class Manhattan implements PuzzleHeuristic {
    private final Map<Integer, Integer> homes = new HashMap<>();

    @Override
    public void prepare(Board goal) {
        for (int place = 0; place < goal.rows() * goal.columns(); place++) {
            homes.putIfAbsent(goal.tile(place / goal.columns(), place % goal.columns()), place);
        }
    }

    @Override
    public double estimate(Board state, Board goal) {
        int columns = state.columns();
        int sum = 0;
        for (int row = 0; row < state.rows(); row++) {
            for (int column = 0; column < columns; column++) {
                int tile = state.tile(row, column);
                int home = homes.get(tile);
                sum += Math.abs(row - home / columns) + Math.abs(column - home % columns);
            }
        }
        return sum;
    }
}
