import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanPlanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Wrong: picks the dot by Manhattan distance, though a wall may stand between. */
public class ClosestDot implements PacmanPlanner {
    private static final List<String> ACTIONS = List.of("North", "South", "East", "West");
    private static final int[] DX = {0, 0, 1, -1};
    private static final int[] DY = {1, -1, 0, 0};

    @Override
    public List<String> plan(Maze maze) {
        Cell start = maze.start();
        Cell target = Collections.min(
                maze.food(),
                Comparator.comparingInt(dot -> Math.abs(start.x() - dot.x()) + Math.abs(start.y() - dot.y())));
        Map<Cell, List<String>> ways = new HashMap<>(Map.of(start, List.of()));
        Queue<Cell> queue = new ArrayDeque<>(List.of(start));
        while (!ways.containsKey(target)) {
            Cell cell = queue.remove();
            for (int i = 0; i < ACTIONS.size(); i++) {
                Cell next = new Cell(cell.x() + DX[i], cell.y() + DY[i]);
                if (!maze.isWall(next) && !ways.containsKey(next)) {
                    List<String> way = new ArrayList<>(ways.get(cell));
                    way.add(ACTIONS.get(i));
                    ways.put(next, way);
                    queue.add(next);
                }
            }
        }
        return ways.get(target);
    }
}
