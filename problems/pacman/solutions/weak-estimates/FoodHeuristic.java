import frontier.api.Cell;
import frontier.api.PacmanHeuristic;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Wrong: the way to the nearest dot and on to the dot farthest from it can fall by more than 1 in a move. */
public class FoodHeuristic implements PacmanHeuristic {
    @Override
    public double estimate(Cell position, List<Cell> food) {
        if (food.isEmpty()) {
            return 0;
        }
        Cell nearest = Collections.min(food, Comparator.comparingInt(dot -> manhattan(position, dot)));
        Cell farthest = Collections.max(food, Comparator.comparingInt(dot -> manhattan(nearest, dot)));
        return manhattan(position, nearest) + manhattan(nearest, farthest);
    }

    private static int manhattan(Cell a, Cell b) {
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y());
    }
}
