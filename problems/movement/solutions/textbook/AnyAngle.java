import frontier.api.*;
import java.util.*;

/** Theta* on the corners of cells, where shortest routes turn. */
public class AnyAngle implements GridRouter {
    @Override
    public List<Point> route(GridMap map, Cell start, Cell goal) {
        Sight sight = new Sight(map);
        Spot end = Spot.centreOf(goal);
        if (!areJoined(map, start, goal)) {
            return List.of();
        }
        Search<Spot> search = new Search<>(Spot.centreOf(start), end::distance);
        List<Spot> path = search.run(end::equals, spot -> {
            Spot parent = search.parent(spot);
            for (Spot next : around(spot, end)) {
                if (search.improves(parent, next, parent.distance(next))
                        && (next.equals(end) || !sight.isPinched(next.x() / 2, next.y() / 2))
                        && sight.isClear(spot, next)) {
                    Spot from = sight.isClear(parent, next) ? parent : spot;
                    search.relax(from, next, from.distance(next));
                }
            }
        });
        return Search.smooth(path, sight::isClear).stream().map(Spot::point).toList();
    }

    private static List<Spot> around(Spot spot, Spot end) {
        int step = spot.x() % 2 == 0 ? 2 : 1;
        List<Spot> spots = new ArrayList<>();
        for (int dx = -step; dx <= step; dx += 2) {
            for (int dy = -step; dy <= step; dy += 2) {
                spots.add(new Spot(spot.x() + dx, spot.y() + dy));
            }
        }
        if (spot.distance(end) < 1) {
            spots.add(end);
        }
        return spots;
    }

    /** A flood fill is far cheaper than a search that finds nothing. */
    private static boolean areJoined(GridMap map, Cell start, Cell goal) {
        boolean[][] seen = new boolean[map.width()][map.height()];
        Deque<Cell> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty() && !seen[goal.x()][goal.y()]) {
            Cell cell = waiting.remove();
            if (map.isOpen(cell) && !seen[cell.x()][cell.y()]) {
                seen[cell.x()][cell.y()] = true;
                for (int step = -1; step <= 1; step += 2) {
                    waiting.add(new Cell(cell.x() + step, cell.y()));
                    waiting.add(new Cell(cell.x(), cell.y() + step));
                }
            }
        }
        return seen[goal.x()][goal.y()];
    }
}
