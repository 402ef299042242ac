import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanHeuristic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Right, and within the budgets without care: nearest dot plus spanning tree, on hash maps and with no cache. */
public class FoodContest implements PacmanHeuristic {
    private final Map<Cell, Map<Cell, Integer>> distances = new HashMap<>();

    @Override
    public void prepare(Maze maze) {
        for (Cell dot : maze.food()) {
            distances.put(dot, Paths.distancesFrom(maze, dot));
        }
    }

    @Override
    public double estimate(Cell position, List<Cell> food) {
        if (food.isEmpty()) {
            return 0;
        }
        int total = Integer.MAX_VALUE;
        int[] reach = new int[food.size()];
        for (int i = 0; i < reach.length; i++) {
            total = Math.min(total, distances.get(food.get(i)).get(position));
            reach[i] = distances.get(food.get(0)).get(food.get(i));
        }
        // Prim's algorithm, where a reach of 0 marks a dot that is in the tree.
        for (int joined = 1; joined < reach.length; joined++) {
            int next = -1;
            for (int i = 0; i < reach.length; i++) {
                if (reach[i] > 0 && (next < 0 || reach[i] < reach[next])) {
                    next = i;
                }
            }
            total += reach[next];
            Map<Cell, Integer> fromNext = distances.get(food.get(next));
            for (int i = 0; i < reach.length; i++) {
                if (reach[i] > 0) {
                    reach[i] = Math.min(reach[i], fromNext.get(food.get(i)));
                }
            }
        }
        return total;
    }
}
