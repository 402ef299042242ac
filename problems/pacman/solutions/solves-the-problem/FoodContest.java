import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanHeuristic;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Wrong in a contest: finds the exact cost, by dynamic programming over the sets of dots left. */
public class FoodContest implements PacmanHeuristic {
    private record Rest(Cell dot, List<Cell> food) {}

    private final Map<Cell, Map<Cell, Integer>> distances = new HashMap<>();
    private final Map<Rest, Double> known = new HashMap<>();

    @Override
    public void prepare(Maze maze) {
        for (Cell dot : maze.food()) {
            Map<Cell, Integer> distance = new HashMap<>(Map.of(dot, 0));
            Queue<Cell> queue = new ArrayDeque<>(List.of(dot));
            while (!queue.isEmpty()) {
                Cell cell = queue.remove();
                int x = cell.x();
                int y = cell.y();
                for (Cell next :
                        List.of(new Cell(x, y + 1), new Cell(x, y - 1), new Cell(x + 1, y), new Cell(x - 1, y))) {
                    if (!maze.isWall(next) && distance.putIfAbsent(next, distance.get(cell) + 1) == null) {
                        queue.add(next);
                    }
                }
            }
            distances.put(dot, distance);
        }
    }

    @Override
    public double estimate(Cell position, List<Cell> food) {
        double best = food.isEmpty() ? 0 : Double.POSITIVE_INFINITY;
        for (Cell first : food) {
            Rest rest = new Rest(first, new ArrayList<>(food));
            rest.food().remove(first);
            Double onward = known.get(rest);
            if (onward == null) {
                onward = estimate(first, rest.food());
                known.put(rest, onward);
            }
            best = Math.min(best, distances.get(first).get(position) + onward);
        }
        return best;
    }
}
