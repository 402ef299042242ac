import frontier.api.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The greater of two sums of pattern databases, whose tiles are taken four at a time by rows and by columns. */
final class AdditivePatterns {
    private static final int PATTERN_SIZE = 4;

    private final List<PatternDatabase> byRows;
    private final List<PatternDatabase> byColumns;

    AdditivePatterns(Board goal) {
        int rows = goal.rows();
        int[] transposed = new int[rows * goal.columns()];
        Arrays.setAll(transposed, i -> goal.tile(i % rows, i / rows));
        byRows = split(goal, Boards.tiles(goal));
        byColumns = split(goal, transposed);
    }

    int moves(Board state) {
        int[] tiles = Boards.tiles(state);
        return Math.max(sum(byRows, tiles), sum(byColumns, tiles));
    }

    private static List<PatternDatabase> split(Board goal, int[] order) {
        int[] tiles = Arrays.stream(order).filter(tile -> tile != 0).toArray();
        List<PatternDatabase> patterns = new ArrayList<>();
        for (int from = 0; from < tiles.length; from += PATTERN_SIZE) {
            int to = Math.min(tiles.length, from + PATTERN_SIZE);
            patterns.add(new PatternDatabase(goal, Arrays.copyOfRange(tiles, from, to)));
        }
        return patterns;
    }

    private static int sum(List<PatternDatabase> patterns, int[] tiles) {
        int sum = 0;
        for (PatternDatabase pattern : patterns) {
            sum += pattern.moves(tiles);
        }
        return sum;
    }
}
