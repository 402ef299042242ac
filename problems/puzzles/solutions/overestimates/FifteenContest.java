import frontier.api.Board;
import frontier.api.PuzzleHeuristic;
import java.util.ArrayList;
import java.util.List;

/** Wrong: adds 2 for each reversed pair, though one tile that steps aside can settle several. */
public class FifteenContest implements PuzzleHeuristic {
    private int[] homes;

    @Override
    public void prepare(Board goal) {
        homes = new int[goal.rows() * goal.columns()];
        for (int place = 0; place < homes.length; place++) {
            homes[goal.tile(place / goal.columns(), place % goal.columns())] = place;
        }
    }

    @Override
    public double estimate(Board state, Board goal) {
        int size = state.rows();
        int sum = 0;
        for (int line = 0; line < size; line++) {
            List<Integer> inRow = new ArrayList<>();
            List<Integer> inColumn = new ArrayList<>();
            for (int i = 0; i < size; i++) {
                int tile = state.tile(line, i);
                if (tile != 0) {
                    sum += Math.abs(homes[tile] / size - line) + Math.abs(homes[tile] % size - i);
                    if (homes[tile] / size == line) {
                        inRow.add(homes[tile]);
                    }
                }
                tile = state.tile(i, line);
                if (tile != 0 && homes[tile] % size == line) {
                    inColumn.add(homes[tile]);
                }
            }
            sum += 2 * (conflicts(inRow) + conflicts(inColumn));
        }
        return sum;
    }

    private static int conflicts(List<Integer> line) {
        int pairs = 0;
        for (int i = 0; i < line.size(); i++) {
            for (int before = 0; before < i; before++) {
                pairs += line.get(before) > line.get(i) ? 1 : 0;
            }
        }
        return pairs;
    }
}
