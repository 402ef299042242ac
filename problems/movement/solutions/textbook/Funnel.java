import frontier.api.*;
import java.util.*;

public class Funnel implements MeshRouter {
    /** An edge on the way, as it is seen when leaving a polygon for the next. */
    private record Portal(Point left, Point right, int into) {
        double distance(Portal other) {
            return Math.hypot(
                    left.x() + right.x() - other.left.x() - other.right.x(),
                    left.y() + right.y() - other.left.y() - other.right.y());
        }
    }

    @Override
    public List<Point> route(Mesh mesh, Point start, Point goal) {
        Portal first = new Portal(start, start, mesh.polygonAt(start));
        Portal last = new Portal(goal, goal, mesh.polygonAt(goal));
        Search<Portal> search = new Search<>(first, last::distance);
        List<Portal> corridor = search.run(last::equals, portal -> {
            List<Point> corners = mesh.corners(portal.into());
            List<Integer> neighbours = mesh.neighbours(portal.into());
            if (portal.into() == last.into()) {
                search.relax(portal, last, portal.distance(last));
                return;
            }
            for (int i = 0; i < corners.size(); i++) {
                Portal next = new Portal(
                        corners.get(i), corners.get((i + corners.size() - 1) % corners.size()), neighbours.get(i));
                if (next.into() >= 0 && next.into() != search.parent(portal).into()) {
                    search.relax(portal, next, portal.distance(next));
                }
            }
        });
        return corridor.isEmpty() ? List.of() : pull(corridor);
    }

    private static List<Point> pull(List<Portal> portals) {
        List<Point> route = new ArrayList<>(List.of(portals.get(0).left()));
        Point apex = route.get(0);
        int left = 0;
        int right = 0;
        for (int i = 1; i < portals.size(); i++) {
            Portal portal = portals.get(i);
            Point leftSide = portals.get(left).left();
            Point rightSide = portals.get(right).right();
            boolean turnsLeft =
                    cross(apex, leftSide, portal.right()) > 0 && cross(apex, rightSide, portal.right()) >= 0;
            boolean turnsRight = cross(apex, rightSide, portal.left()) < 0 && cross(apex, leftSide, portal.left()) <= 0;
            if (turnsLeft || turnsRight) {
                apex = turnsLeft ? leftSide : rightSide;
                route.add(apex);
                i = turnsLeft ? left : right;
                left = i;
                right = i;
                // The apex stands for both sides until the next portal opens the funnel again.
                portals.set(i, new Portal(apex, apex, portal.into()));
            } else {
                right = cross(apex, rightSide, portal.right()) >= 0 ? i : right;
                left = cross(apex, leftSide, portal.left()) <= 0 ? i : left;
            }
        }
        route.add(portals.get(portals.size() - 1).left());
        return route;
    }

    /** Positive if c is on the left of the line from a to b. */
    private static double cross(Point a, Point b, Point c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }
}
