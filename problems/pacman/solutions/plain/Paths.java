import frontier.api.Cell;
import frontier.api.Maze;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;

/** Breadth-first search in a maze, afresh at every call. */
final class Paths {
    private static final List<String> ACTIONS = List.of("North", "South", "East", "West");
    private static final int[] DX = {0, 0, 1, -1};
    private static final int[] DY = {1, -1, 0, 0};

    record Walk(Cell end, Walk before, String action) {
        List<String> actions() {
            List<String> actions = new ArrayList<>();
            for (Walk walk = this; walk.before != null; walk = walk.before) {
                actions.add(walk.action);
            }
            Collections.reverse(actions);
            return actions;
        }
    }

    private Paths() {}

    static Walk shortest(Maze maze, Cell from, Predicate<Cell> isGoal) {
        boolean[][] seen = new boolean[maze.width()][maze.height()];
        seen[from.x()][from.y()] = true;
        Queue<Walk> queue = new ArrayDeque<>(List.of(new Walk(from, null, null)));
        while (!isGoal.test(queue.element().end())) {
            Walk walk = queue.remove();
            for (int i = 0; i < ACTIONS.size(); i++) {
                Cell next = new Cell(walk.end().x() + DX[i], walk.end().y() + DY[i]);
                if (!maze.isWall(next) && !seen[next.x()][next.y()]) {
                    seen[next.x()][next.y()] = true;
                    queue.add(new Walk(next, walk, ACTIONS.get(i)));
                }
            }
        }
        return queue.element();
    }

    static Map<Cell, Integer> distancesFrom(Maze maze, Cell from) {
        Map<Cell, Integer> distances = new HashMap<>(Map.of(from, 0));
        Queue<Cell> queue = new ArrayDeque<>(List.of(from));
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (int i = 0; i < ACTIONS.size(); i++) {
                Cell next = new Cell(cell.x() + DX[i], cell.y() + DY[i]);
                if (!maze.isWall(next) && !distances.containsKey(next)) {
                    distances.put(next, distances.get(cell) + 1);
                    queue.add(next);
                }
            }
        }
        return distances;
    }
}
