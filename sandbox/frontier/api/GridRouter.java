package frontier.api;

import java.util.List;

/**
 * Finds a route across a grid that may go at any angle. The cell (x, y) is the square from the point (x, y) to the point
 * (x + 1, y + 1), so its centre is (x + 0.5, y + 0.5).
 *
 * <p>A route may touch a blocked cell's edge or corner. It may not enter one, run along the seam between two, or pass the
 * point where two meet diagonally. All around the map is blocked.
 */
public interface GridRouter {
    /**
     * The ends of the route's straight segments, from the centre of the start to the centre of the goal. It is one point
     * if those are the same, and empty if there is no route.
     */
    List<Point> route(GridMap map, Cell start, Cell goal);
}
