package frontier.space;

import frontier.api.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Open ground, as convex polygons that do not overlap. A polygon's edges have consecutive numbers and go counterclockwise,
 * so the ground is on the left of each. An edge is either a wall, or has a <em>twin</em>: the same edge of the next
 * polygon, which runs the other way. Polygons that touch only at a point or along a wall are not joined there.
 */
public final class Polygons {
    /** The twin of a wall, and the polygon of a point that is on none. */
    public static final int NONE = -1;

    /** Rounding to a {@code float} moves no point by so much of the longer side, if the origin is on the ground. */
    private static final double TOLERANCE = 0x1p-23;

    /** A rectangle with its sides along the axes. */
    public record Box(double minX, double minY, double maxX, double maxY) {
        public double longerSide() {
            return Math.max(maxX - minX, maxY - minY);
        }

        /** False for a point with a coordinate that is NaN. */
        public boolean isWithin(Point point, double margin) {
            return point.x() >= minX - margin
                    && point.x() <= maxX + margin
                    && point.y() >= minY - margin
                    && point.y() <= maxY + margin;
        }

        Box with(Box other) {
            return new Box(
                    Math.min(minX, other.minX),
                    Math.min(minY, other.minY),
                    Math.max(maxX, other.maxX),
                    Math.max(maxY, other.maxY));
        }
    }

    private final int[] firstEdges;
    private final double[] tails;
    private final int[] twins;
    private final int[] owners;
    private final Box bounds;
    private final double tolerance;
    private final BoxTree tree;

    /**
     * It keeps the arrays, which must not be changed afterwards.
     *
     * @param firstEdges each polygon's first edge, and after those the number of edges
     * @param tails the x and y at which each edge begins
     */
    public Polygons(int[] firstEdges, double[] tails, int[] twins) {
        this.firstEdges = firstEdges;
        this.tails = tails;
        this.twins = twins;
        owners = new int[twins.length];
        for (int polygon = 0; polygon < size(); polygon++) {
            Arrays.fill(owners, firstEdge(polygon), endEdge(polygon), polygon);
        }
        bounds = size() == 0 ? new Box(0, 0, 0, 0) : boxOf(0, edges());
        double farthest = Arrays.stream(tails).map(Math::abs).max().orElse(0);
        tolerance = Math.max(TOLERANCE * bounds.longerSide(), 1024 * Math.ulp(farthest));
        tree = new BoxTree(size(), polygon -> boxOf(firstEdge(polygon), endEdge(polygon)), bounds);
    }

    private Box boxOf(int fromEdge, int toEdge) {
        DoubleSummaryStatistics x = new DoubleSummaryStatistics();
        DoubleSummaryStatistics y = new DoubleSummaryStatistics();
        for (int edge = fromEdge; edge < toEdge; edge++) {
            x.accept(tails[2 * edge]);
            y.accept(tails[2 * edge + 1]);
        }
        return new Box(x.getMin(), y.getMin(), x.getMax(), y.getMax());
    }

    public int size() {
        return firstEdges.length - 1;
    }

    public int edges() {
        return twins.length;
    }

    public int firstEdge(int polygon) {
        return firstEdges[polygon];
    }

    /** One more than a polygon's last edge. */
    public int endEdge(int polygon) {
        return firstEdges[polygon + 1];
    }

    public int polygonOf(int edge) {
        return owners[edge];
    }

    /** The edge of the same polygon that begins where this one ends. */
    public int next(int edge) {
        return edge + 1 == endEdge(owners[edge]) ? firstEdge(owners[edge]) : edge + 1;
    }

    public int previous(int edge) {
        return (edge == firstEdge(owners[edge]) ? endEdge(owners[edge]) : edge) - 1;
    }

    public int twin(int edge) {
        return twins[edge];
    }

    public boolean isWall(int edge) {
        return twins[edge] == NONE;
    }

    /** The polygon on the other side of an edge, or {@link #NONE} for a wall. */
    public int across(int edge) {
        return isWall(edge) ? NONE : owners[twins[edge]];
    }

    /** Where an edge begins. */
    public Point tail(int edge) {
        return new Point(tails[2 * edge], tails[2 * edge + 1]);
    }

    public Point head(int edge) {
        return tail(next(edge));
    }

    public List<Point> corners(int polygon) {
        return IntStream.range(firstEdge(polygon), endEdge(polygon))
                .mapToObj(this::tail)
                .toList();
    }

    public Box bounds() {
        return bounds;
    }

    /** Things that are no farther apart than this touch. */
    public double tolerance() {
        return tolerance;
    }

    /** The polygons that a point is on, to within a distance, in no particular order. */
    public IntStream near(Point point, double within) {
        return tree.near(point, within).filter(polygon -> distance(polygon, point) <= within);
    }

    /** The nearest polygon that a point touches, and of several the first. */
    public int polygonAt(Point point) {
        return near(point, tolerance)
                .boxed()
                .min(Comparator.<Integer>comparingDouble(polygon -> distance(polygon, point))
                        .thenComparingInt(polygon -> polygon))
                .orElse(NONE);
    }

    /** {@link #polygonAt} a point, and then those that are joined to it there. Empty for a point that is on none. */
    public List<Integer> holding(Point point) {
        int first = polygonAt(point);
        List<Integer> found = new ArrayList<>(first == NONE ? List.of() : List.of(first));
        Set<Integer> seen = new HashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            for (int edge = firstEdge(found.get(i)); edge < endEdge(found.get(i)); edge++) {
                if (!isWall(edge) && distanceToEdge(edge, point) <= tolerance && seen.add(across(edge))) {
                    found.add(across(edge));
                }
            }
        }
        return List.copyOf(found);
    }

    /** How far a point is from a polygon: 0 if it is inside. */
    public double distance(int polygon, Point point) {
        boolean inside = true;
        double least = Double.POSITIVE_INFINITY;
        for (int edge = firstEdge(polygon); edge < endEdge(polygon); edge++) {
            inside &= Plane.cross(tail(edge), head(edge), point) >= 0;
            least = Math.min(least, distanceToEdge(edge, point));
        }
        return inside ? 0 : least;
    }

    private double distanceToEdge(int edge, Point point) {
        return Plane.distanceToSegment(point, tail(edge), head(edge));
    }

    public long heapBytes() {
        return 24L * edges() + 24L * size();
    }
}
