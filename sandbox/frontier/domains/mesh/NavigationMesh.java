package frontier.domains.mesh;

import frontier.api.Point;
import frontier.space.Plane;
import frontier.space.Polygons;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A mesh, which all the instances on it share. Each edge that two polygons share has a numbered waypoint at its middle. */
public final class NavigationMesh {
    private final Polygons polygons;

    /** For each waypoint, the first of its two edges. */
    private final int[] edges;

    /** For each edge, its waypoint. */
    private final int[] waypoints;

    private final double leastCost;

    public NavigationMesh(Polygons polygons) {
        this.polygons = polygons;
        edges = IntStream.range(0, polygons.edges())
                .filter(edge -> polygons.twin(edge) > edge)
                .toArray();
        waypoints = new int[polygons.edges()];
        Arrays.fill(waypoints, Polygons.NONE);
        for (int waypoint = 0; waypoint < edges.length; waypoint++) {
            waypoints[edges[waypoint]] = waypoint;
            waypoints[polygons.twin(edges[waypoint])] = waypoint;
        }
        leastCost = IntStream.range(0, edges.length)
                .mapToDouble(one -> leastCost(
                        point(one), Arrays.stream(waypointsOf(polygonsOf(one))).filter(other -> other != one)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /**
     * A straight line's length, rounded up to a multiple of 2^-32. Sums of such costs below 2^21 are exact in any order,
     * so two equally long paths never differ by rounding noise.
     */
    static double cost(Point from, Point to) {
        return Math.ceil(Plane.distance(from, to) * 0x1p32) * 0x1p-32;
    }

    public Polygons polygons() {
        return polygons;
    }

    /** The number of waypoints. */
    int size() {
        return edges.length;
    }

    Point point(int waypoint) {
        return Plane.between(polygons.tail(edges[waypoint]), polygons.head(edges[waypoint]), 0.5);
    }

    List<Integer> polygonsOf(int waypoint) {
        return List.of(polygons.polygonOf(edges[waypoint]), polygons.across(edges[waypoint]));
    }

    /** The waypoints on the edges of some polygons, each once. */
    int[] waypointsOf(List<Integer> some) {
        IntStream.Builder found = IntStream.builder();
        for (int polygon : some) {
            for (int edge = polygons.firstEdge(polygon); edge < polygons.endEdge(polygon); edge++) {
                if (!polygons.isWall(edge)
                        && (edges[waypoints[edge]] == edge || !some.contains(polygons.across(edge)))) {
                    found.add(waypoints[edge]);
                }
            }
        }
        return found.build().toArray();
    }

    /** Of a move between two waypoints. It is infinite if there is no such move. */
    double leastCost() {
        return leastCost;
    }

    double leastCost(Point from, IntStream targets) {
        return targets.mapToDouble(waypoint -> cost(from, point(waypoint)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    long heapBytes() {
        return polygons.heapBytes() + 4L * (edges.length + waypoints.length);
    }
}
