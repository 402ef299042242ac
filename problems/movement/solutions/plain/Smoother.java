import frontier.api.*;
import java.util.*;

/** Dijkstra's path, smoothed with a cautious line of sight that does not even touch a blocked cell. */
public class Smoother implements GridRouter {
    private record Node(Cell cell, double g, Node parent) {}

    @Override
    public List<Point> route(GridMap map, Cell start, Cell goal) {
        List<Cell> path = path(map, start, goal);
        for (int i = 1; i + 1 < path.size(); i++) {
            if (sees(map, path.get(i - 1), path.get(i + 1))) {
                path.remove(i);
                i = Math.max(0, i - 2);
            }
        }
        return path.stream()
                .map(cell -> new Point(cell.x() + 0.5, cell.y() + 0.5))
                .toList();
    }

    private static List<Cell> path(GridMap map, Cell start, Cell goal) {
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::g));
        Map<Cell, Double> best = new HashMap<>(Map.of(start, 0.0));
        Node node = new Node(start, 0, null);
        for (; node != null && !node.cell().equals(goal); node = open.poll()) {
            for (Step<Cell> step : map.moves(node.cell())) {
                double g = node.g() + step.cost();
                if (g < best.getOrDefault(step.state(), Double.MAX_VALUE)) {
                    best.put(step.state(), g);
                    open.add(new Node(step.state(), g, node));
                }
            }
        }
        List<Cell> path = new ArrayList<>();
        for (; node != null; node = node.parent()) {
            path.add(0, node.cell());
        }
        return path;
    }

    /** A square touches the line if its centre is near enough to it. */
    private static boolean sees(GridMap map, Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        for (int x = Math.min(from.x(), to.x()); x <= Math.max(from.x(), to.x()); x++) {
            for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
                int aside = Math.abs(dx * (y - from.y()) - dy * (x - from.x()));
                if (2 * aside <= Math.abs(dx) + Math.abs(dy) && !map.isOpen(new Cell(x, y))) {
                    return false;
                }
            }
        }
        return true;
    }
}
