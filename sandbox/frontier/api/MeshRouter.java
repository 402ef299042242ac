package frontier.api;

import java.util.List;

/**
 * Finds a route across a navigation mesh. A route may touch a wall, but it passes from one polygon to another only across
 * an edge that they share as neighbours.
 */
public interface MeshRouter {
    /**
     * The ends of the route's straight segments, from the start to the goal. It is one point if those are the same, and
     * empty if there is no route. Both are on the mesh.
     */
    List<Point> route(Mesh mesh, Point start, Point goal);
}
