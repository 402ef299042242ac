import frontier.api.*;
import java.util.*;

/** Wrong: it finds a corridor, but goes through the middle of each edge and never pulls the route tight. */
public class Funnel implements MeshRouter {
    @Override
    public List<Point> route(Mesh mesh, Point start, Point goal) {
        Map<Integer, List<Point>> routes = new HashMap<>(Map.of(mesh.polygonAt(start), List.of(start)));
        for (Deque<Integer> open = new ArrayDeque<>(routes.keySet()); !open.isEmpty(); open.remove()) {
            List<Point> corners = mesh.corners(open.peek());
            List<Integer> neighbours = mesh.neighbours(open.peek());
            for (int i = 0; i < corners.size(); i++) {
                if (neighbours.get(i) >= 0 && !routes.containsKey(neighbours.get(i))) {
                    Point a = corners.get(i);
                    Point b = corners.get((i + corners.size() - 1) % corners.size());
                    routes.put(
                            neighbours.get(i),
                            with(routes.get(open.peek()), new Point((a.x() + b.x()) / 2, (a.y() + b.y()) / 2)));
                    open.add(neighbours.get(i));
                }
            }
        }
        List<Point> found = routes.get(mesh.polygonAt(goal));
        return found == null ? List.of() : with(found, goal);
    }

    private static List<Point> with(List<Point> route, Point next) {
        List<Point> longer = new ArrayList<>(route);
        longer.add(next);
        return longer;
    }
}
