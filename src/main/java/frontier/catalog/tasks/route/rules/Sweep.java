package frontier.catalog.tasks.route.rules;

import frontier.api.Point;
import frontier.space.Polygons;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.LineSegment;

/**
 * Finds the polygons that a segment passes through, by going from one to the next across each shared edge that it touches.
 * Two obstacles that meet leave no such edge between them, so no tolerance lets a segment through there. One object serves
 * one route, and limits the work that it can cause.
 */
final class Sweep {
    /** A route may pass every polygon ten times, and this many besides. */
    private static final int SPARE_VISITS = 1_000_000;

    /** The route passes far more polygons than any has reason to. */
    static final class TooLongException extends RuntimeException {}

    private final Polygons ground;
    private long visitsLeft;

    Sweep(Polygons ground) {
        this.ground = ground;
        visitsLeft = SPARE_VISITS + 10L * ground.size();
    }

    static LineSegment segment(Point from, Point to) {
        return new LineSegment(from.x(), from.y(), to.x(), to.y());
    }

    LineSegment edge(int edge) {
        return segment(ground.tail(edge), ground.head(edge));
    }

    /**
     * The polygons that a segment reaches, and the walls that it touches on the way.
     *
     * @param from the polygons that it begins on
     * @param within how near counts as touching
     */
    Reach follow(List<Integer> from, LineSegment segment, double within) {
        List<Integer> polygons = new ArrayList<>(from);
        Set<Integer> seen = new HashSet<>(from);
        List<Integer> walls = new ArrayList<>();
        for (int i = 0; i < polygons.size(); i++) {
            int polygon = polygons.get(i);
            // A polygon with many edges counts as several.
            visitsLeft -= 1 + (ground.endEdge(polygon) - ground.firstEdge(polygon)) / 8;
            if (visitsLeft < 0) {
                throw new TooLongException();
            }
            for (int edge = ground.firstEdge(polygon); edge < ground.endEdge(polygon); edge++) {
                if (!seen.contains(ground.across(edge)) && edge(edge).distance(segment) <= within) {
                    if (ground.isWall(edge)) {
                        walls.add(edge);
                    } else {
                        seen.add(ground.across(edge));
                        polygons.add(ground.across(edge));
                    }
                }
            }
        }
        return new Reach(polygons, walls);
    }

    /** The same for a segment that begins at a point of a legal route, on any side of the walls there. */
    Reach follow(Point from, Point to, double within) {
        return follow(ground.near(from, within).sorted().boxed().toList(), segment(from, to), within);
    }

    record Reach(List<Integer> polygons, List<Integer> walls) {}
}
