import frontier.api.Board;
import frontier.api.Problem;
import frontier.api.PuzzleFormulation;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Wrong: names each action for the way that the tile moves, which is opposite to the blank. */
public class SlidingPuzzle implements PuzzleFormulation {
    private record Move(String action, int rows, int columns) {}

    private static final List<Move> MOVES =
            List.of(new Move("Up", -1, 0), new Move("Down", 1, 0), new Move("Left", 0, -1), new Move("Right", 0, 1));

    @Override
    public Problem<List<Integer>> formulate(Board start, Board goal) {
        return new Puzzle(start.rows(), start.columns(), tiles(start), tiles(goal));
    }

    private static List<Integer> tiles(Board board) {
        List<Integer> tiles = new ArrayList<>();
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                tiles.add(board.tile(row, column));
            }
        }
        return tiles;
    }

    private record Puzzle(int rows, int columns, List<Integer> start, List<Integer> goal)
            implements Problem<List<Integer>> {
        @Override
        public boolean isGoal(List<Integer> state) {
            return state.equals(goal);
        }

        @Override
        public List<Step<List<Integer>>> successors(List<Integer> state) {
            List<Step<List<Integer>>> steps = new ArrayList<>();
            int blank = state.indexOf(0);
            for (Move move : MOVES) {
                int row = blank / columns - move.rows();
                int column = blank % columns - move.columns();
                int place = row * columns + column;
                if (row >= 0 && row < rows && column >= 0 && column < columns) {
                    List<Integer> next = new ArrayList<>(state);
                    Collections.swap(next, blank, place);
                    steps.add(new Step<>(next, move.action(), 1));
                }
            }
            return steps;
        }
    }
}
