import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanHeuristic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The way to the nearest dot, plus a minimum spanning tree of the dots, both through the maze. */
public class FoodHeuristic implements PacmanHeuristic {
    private final Map<List<Cell>, Integer> trees = new HashMap<>();
    private Distances distances;

    @Override
    public void prepare(Maze maze) {
        distances = new Distances(maze);
    }

    @Override
    public double estimate(Cell position, List<Cell> food) {
        if (food.isEmpty()) {
            return 0;
        }
        return distances.between(position, distances.nearest(position, food))
                + trees.computeIfAbsent(food, this::spanningTree);
    }

    /** Prim's algorithm. The dots not yet in the tree are kept at the front of the list. */
    private int spanningTree(List<Cell> food) {
        List<Cell> dots = new ArrayList<>(food);
        int[] reach = new int[dots.size()];
        Arrays.fill(reach, Integer.MAX_VALUE);
        int total = 0;
        for (int outside = dots.size() - 1; outside > 0; outside--) {
            Cell joined = dots.get(outside);
            int nearest = 0;
            for (int i = 0; i < outside; i++) {
                reach[i] = Math.min(reach[i], distances.between(joined, dots.get(i)));
                if (reach[i] < reach[nearest]) {
                    nearest = i;
                }
            }
            total += reach[nearest];
            reach[nearest] = reach[outside - 1];
            Collections.swap(dots, nearest, outside - 1);
        }
        return total;
    }
}
