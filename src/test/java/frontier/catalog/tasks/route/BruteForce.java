package frontier.catalog.tasks.route;

import frontier.api.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The rule for grids as it is written, cell by cell, and a whole visibility graph on it. It shares nothing with the judge.
 * Its arithmetic is exact for points at multiples of a quarter.
 */
record BruteForce(List<String> rows) {
    private int width() {
        return rows.get(0).length();
    }

    boolean isBlocked(int x, int y) {
        return x < 0 || y < 0 || x >= width() || y >= rows.size() || rows.get(y).charAt(x) == '@';
    }

    private static double side(Point a, Point b, double x, double y) {
        return (b.x() - a.x()) * (y - a.y()) - (b.y() - a.y()) * (x - a.x());
    }

    /** Whether a segment meets a rectangle, with or without its border. */
    private static boolean meets(Point a, Point b, int x, int y, int width, int height, boolean border) {
        DoubleSummaryStatistics sides = DoubleStream.of(
                        side(a, b, x, y),
                        side(a, b, x + width, y),
                        side(a, b, x, y + height),
                        side(a, b, x + width, y + height))
                .summaryStatistics();
        return DoubleStream.of(
                        Math.max(a.x(), b.x()) - x,
                        x + width - Math.min(a.x(), b.x()),
                        Math.max(a.y(), b.y()) - y,
                        y + height - Math.min(a.y(), b.y()),
                        a.equals(b) ? 1 : sides.getMax(),
                        a.equals(b) ? 1 : -sides.getMin())
                .allMatch(overlap -> border ? overlap >= 0 : overlap > 0);
    }

    /** 1 or -1 by the slope of the two open cells, where two blocked ones meet diagonally. Otherwise 0. */
    private int pinch(Point point) {
        int x = (int) point.x();
        int y = (int) point.y();
        boolean here = isBlocked(x, y);
        boolean is = x == point.x()
                && y == point.y()
                && here == isBlocked(x - 1, y - 1)
                && here != isBlocked(x - 1, y)
                && here != isBlocked(x, y - 1);
        return is ? (here ? -1 : 1) : 0;
    }

    private boolean anyCell(BiPredicate<Integer, Integer> test) {
        for (int y = -1; y <= rows.size(); y++) {
            for (int x = -1; x <= width(); x++) {
                if (test.test(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean isLegal(Point a, Point b) {
        return !anyCell((x, y) -> {
            Point corner = new Point(x, y);
            // A seam is the inside of two blocked cells taken together.
            return (isBlocked(x, y)
                            && (meets(a, b, x, y, 1, 1, false)
                                    || (isBlocked(x + 1, y) && meets(a, b, x, y, 2, 1, false))
                                    || (isBlocked(x, y + 1) && meets(a, b, x, y, 1, 2, false))))
                    || (pinch(corner) != 0 && !corner.equals(a) && !corner.equals(b) && meets(a, b, x, y, 0, 0, true));
        });
    }

    boolean touches(Point a, Point b) {
        return anyCell((x, y) -> isBlocked(x, y) && meets(a, b, x, y, 1, 1, true));
    }

    /** The route has no point twice in a row. */
    boolean isLegal(List<Point> route) {
        for (int i = 1; i < route.size(); i++) {
            Point at = route.get(i);
            ToDoubleFunction<Point> way = other -> other.x() - at.x() + pinch(at) * (other.y() - at.y());
            if (!isLegal(route.get(i - 1), at)
                    || (i + 1 < route.size()
                            && way.applyAsDouble(route.get(i - 1)) * way.applyAsDouble(route.get(i + 1)) < 0
                            && pinch(at) != 0)) {
                return false;
            }
        }
        return true;
    }

    double shortest(Point start, Point goal) {
        List<Point> corners = new ArrayList<>();
        for (int y = 1; y < rows.size(); y++) {
            for (int x = 1; x < width(); x++) {
                if (Stream.of(isBlocked(x, y), isBlocked(x - 1, y), isBlocked(x, y - 1), isBlocked(x - 1, y - 1))
                                .filter(is -> is)
                                .count()
                        == 1) {
                    corners.add(new Point(x, y));
                }
            }
        }
        return shortest(start, goal, corners, this::isLegal);
    }

    /** Dijkstra's algorithm on every pair that sees each other. -1 if there is no route. */
    static double shortest(Point start, Point goal, List<Point> corners, BiPredicate<Point, Point> sees) {
        Map<Point, Double> open = new LinkedHashMap<>();
        Stream.concat(corners.stream(), Stream.of(goal)).forEach(point -> open.put(point, Double.POSITIVE_INFINITY));
        open.put(start, 0.0);
        while (true) {
            Point next = Collections.min(open.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            double g = open.remove(next);
            if (next.equals(goal) || Double.isInfinite(g)) {
                return Double.isInfinite(g) ? -1 : g;
            }
            open.replaceAll((point, old) -> {
                double through = g + Math.hypot(point.x() - next.x(), point.y() - next.y());
                return through < old && sees.test(next, point) ? through : old;
            });
        }
    }
}
