package frontier.space;

import frontier.api.Point;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** The little geometry that a sandbox needs, where there is no library. Its results are the same on every machine. */
public final class Plane {
    private static final MathContext SHOWN = new MathContext(10);

    private Plane() {}

    public static double distance(Point one, Point other) {
        double dx = one.x() - other.x();
        double dy = one.y() - other.y();
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** The length of the line through some points. */
    public static double length(List<Point> points) {
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += distance(points.get(i - 1), points.get(i));
        }
        return length;
    }

    /** Twice the area of a triangle: positive if its corners go counterclockwise, and negative if clockwise. */
    public static double cross(Point a, Point b, Point c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }

    /** The point that is some part of the way from one to another. */
    public static Point between(Point from, Point to, double part) {
        return new Point(from.x() + part * (to.x() - from.x()), from.y() + part * (to.y() - from.y()));
    }

    public static double distanceToSegment(Point point, Point from, Point to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double along = (point.x() - from.x()) * dx + (point.y() - from.y()) * dy;
        double whole = dx * dx + dy * dy;
        return distance(point, along <= 0 ? from : along >= whole ? to : between(from, to, along / whole));
    }

    /** A point as messages write it, with up to ten digits and no trailing zeros. */
    public static String describe(Point point) {
        return "(" + show(point.x()) + ", " + show(point.y()) + ")";
    }

    private static String show(double number) {
        return Math.abs(number) < 1e15 && (number == 0 || Math.abs(number) > 1e-15)
                ? BigDecimal.valueOf(number).round(SHOWN).stripTrailingZeros().toPlainString()
                : Double.toString(number);
    }
}
