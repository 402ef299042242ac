package frontier.engine.judge.trace;

import frontier.api.Point;
import frontier.space.Plane;
import java.util.List;

/**
 * A part of the plane that the refusal of a route names.
 *
 * @param label its part in a few words
 * @param place where it is, as the refusal writes it
 */
public record RouteMark(Shape shape, List<Point> points, String label, String place) {
    public enum Shape {
        POINT,
        /** A line of the route. */
        SEGMENT,
        /** A line that the route could have taken. */
        SHORTCUT,
        /** The corners of an obstacle, or the two ends of a wall. */
        OBSTACLE
    }

    public static RouteMark at(Point point, String label) {
        return new RouteMark(Shape.POINT, List.of(point), label, Plane.describe(point));
    }

    public static RouteMark line(Shape shape, Point from, Point to, String label) {
        return new RouteMark(shape, List.of(from, to), label, Plane.describe(from) + " to " + Plane.describe(to));
    }
}
