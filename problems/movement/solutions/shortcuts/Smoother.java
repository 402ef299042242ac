import frontier.api.*;
import java.util.*;

/** Wrong: it tests one cell in each column or row, as a line is drawn on a screen, and so cuts through corners. */
public class Smoother implements GridRouter {
    @Override
    public List<Point> route(GridMap map, Cell start, Cell goal) {
        Map<Cell, Cell> toward = new HashMap<>(Map.of(goal, goal));
        for (Deque<Cell> open = new ArrayDeque<>(List.of(goal)); !open.isEmpty(); open.remove()) {
            for (Step<Cell> step : map.moves(open.peek())) {
                if (toward.putIfAbsent(step.state(), open.peek()) == null) {
                    open.add(step.state());
                }
            }
        }
        List<Point> route = new ArrayList<>();
        for (Cell at = start; toward.containsKey(at); ) {
            route.add(new Point(at.x() + 0.5, at.y() + 0.5));
            Cell farthest = null;
            for (Cell next = at; !next.equals(goal); ) {
                next = toward.get(next);
                farthest = sees(map, at, next) ? next : farthest;
            }
            at = farthest;
        }
        return route;
    }

    private static boolean sees(GridMap map, Cell from, Cell to) {
        int steps = Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
        for (int i = 1; i < steps; i++) {
            int x = Math.round(from.x() + (to.x() - from.x()) * i / (float) steps);
            int y = Math.round(from.y() + (to.y() - from.y()) * i / (float) steps);
            if (!map.isOpen(new Cell(x, y))) {
                return false;
            }
        }
        return true;
    }
}
