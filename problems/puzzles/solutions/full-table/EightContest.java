import frontier.api.Board;
import frontier.api.PuzzleHeuristic;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Wrong: a breadth-first table of all 181,440 exact distances. */
public class EightContest implements PuzzleHeuristic {
    private static final int[][] BESIDE = {
        {1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}
    };

    private final Map<Long, Integer> distances = new HashMap<>();

    @Override
    public void prepare(Board goal) {
        Queue<Long> queue = new ArrayDeque<>(List.of(pack(goal)));
        distances.put(pack(goal), 0);
        while (!queue.isEmpty()) {
            long board = queue.remove();
            int further = distances.get(board) + 1;
            int blank = 0;
            while ((board >> 4 * blank & 15) != 0) {
                blank++;
            }
            for (int place : BESIDE[blank]) {
                long tile = board >> 4 * place & 15;
                long next = board ^ tile << 4 * place ^ tile << 4 * blank;
                if (distances.putIfAbsent(next, further) == null) {
                    queue.add(next);
                }
            }
        }
    }

    @Override
    public double estimate(Board state, Board goal) {
        return distances.get(pack(state));
    }

    private static long pack(Board board) {
        long packed = 0;
        for (int place = 0; place < 9; place++) {
            packed |= (long) board.tile(place / 3, place % 3) << 4 * place;
        }
        return packed;
    }
}
