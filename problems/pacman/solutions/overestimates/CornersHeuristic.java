import frontier.api.Cell;
import frontier.api.PacmanHeuristic;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Wrong: chains the nearest corners, which is one tour and not always the shortest. */
public class CornersHeuristic implements PacmanHeuristic {
    @Override
    public double estimate(Cell position, List<Cell> food) {
        if (food.isEmpty()) {
            return 0;
        }
        Cell nearest = Collections.min(food, Comparator.comparingInt(corner -> manhattan(position, corner)));
        food.remove(nearest);
        return manhattan(position, nearest) + estimate(nearest, food);
    }

    private static int manhattan(Cell a, Cell b) {
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y());
    }
}
