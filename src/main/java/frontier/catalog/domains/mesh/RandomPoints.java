package frontier.catalog.domains.mesh;

import frontier.api.Point;
import frontier.space.Plane;
import frontier.space.Polygons;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Draws points on a mesh, evenly by area. Stored references depend on them, so a generator must give the same point in every release. */
final class RandomPoints {
    /** The longer side of the mesh has at least so many of the round numbers that points are given. */
    private static final int LEAST_MARKS = 10_000;

    private final Polygons mesh;

    /** For each edge, the area up to and including the triangle that it makes with its polygon's first corner. */
    private final double[] areas;

    RandomPoints(Polygons mesh) {
        this.mesh = mesh;
        areas = new double[mesh.edges()];
        double sum = 0;
        for (int edge = 0; edge < areas.length; edge++) {
            sum += Math.max(0, Plane.cross(apex(edge), mesh.tail(edge), mesh.head(edge)));
            areas[edge] = sum;
        }
    }

    private Point apex(int edge) {
        return mesh.tail(mesh.firstEdge(mesh.polygonOf(edge)));
    }

    Point next(Random random) {
        int found = Arrays.binarySearch(areas, random.nextDouble() * areas[areas.length - 1]);
        int edge = found < 0 ? -found - 1 : found;
        Point onEdge = Plane.between(mesh.tail(edge), mesh.head(edge), random.nextDouble());
        Point point = Plane.between(apex(edge), onEdge, Math.sqrt(random.nextDouble()));
        double scale = 1;
        while (scale * mesh.bounds().longerSide() < LEAST_MARKS) {
            scale *= 10;
        }
        Point round = new Point(Math.rint(point.x() * scale) / scale + 0.0, Math.rint(point.y() * scale) / scale + 0.0);
        return isWellInside(mesh.polygonOf(edge), round) ? round : point;
    }

    /** An end on an edge is a special case for most routers. A set may list one, but should not get one by chance. */
    private boolean isWellInside(int polygon, Point point) {
        return IntStream.range(mesh.firstEdge(polygon), mesh.endEdge(polygon))
                .allMatch(edge -> Plane.cross(mesh.tail(edge), mesh.head(edge), point)
                        > mesh.tolerance() * Plane.distance(mesh.tail(edge), mesh.head(edge)));
    }
}
