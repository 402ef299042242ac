package frontier.catalog.tasks.route.rules;

import frontier.api.Point;
import frontier.common.Decimals;
import frontier.engine.judge.trace.RouteMark;
import frontier.engine.judge.trace.RouteMark.Shape;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Verdict;
import frontier.space.DomainRules.Routers.Obstacle;
import frontier.space.Plane;
import frontier.space.Polygons;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.LineSegment;

/** Says where and how a segment leaves the ground. Segments are counted from 1. */
record Crossing(Trip trip, Sweep sweep, int number, Point from, Point to) {
    /** {@code walls} are those that it touches while it is on the ground. It leaves at the last. */
    Flaw explain(List<Integer> walls) {
        if (walls.isEmpty()) {
            return flaw(
                    Diagnosis.CROSSES_OBSTACLE,
                    "leaves the ground. " + trip.rules().adviceOnCrossing(),
                    List.of());
        }
        double farthest = walls.stream().mapToDouble(this::contact).max().orElseThrow();
        double length = Plane.distance(from, to);
        List<Integer> last = walls.stream()
                .filter(wall -> (farthest - contact(wall)) * length <= tolerance())
                .toList();
        Point exit = Plane.between(from, to, farthest);
        Point beyond = Plane.between(from, to, Math.min(1, farthest + trip.clearance() / length));
        String where = Plane.describe(rounded(exit));
        if (isWhereObstaclesMeet(exit) && trip.ground().polygonAt(beyond) != Polygons.NONE) {
            List<Obstacle> two = trip.rules().obstaclesAt(trip.problem(), exit, trip.clearance());
            return flaw(
                    Diagnosis.SLIPS_BETWEEN_OBSTACLES,
                    "passes through " + where + ", where " + (two.isEmpty() ? "two obstacles" : names(two))
                            + " meet. There is no gap between them."
                            + " What does your code do when a line goes exactly through a corner?",
                    two.isEmpty() ? List.of(RouteMark.at(rounded(exit), "No gap here")) : marks(two));
        }
        List<Obstacle> entered = trip.rules().obstaclesAt(trip.problem(), beyond, tolerance());
        if (entered.isEmpty() && trip.ground().polygonAt(beyond) != Polygons.NONE) {
            // It is out again already.
            entered = trip.rules().obstaclesAt(trip.problem(), exit, tolerance());
        }
        if (entered.size() > 1) {
            return flaw(
                    Diagnosis.CROSSES_OBSTACLE,
                    "runs from " + where + " along the seam between " + names(entered)
                            + ". A segment may run along a wall only with open ground on one side.",
                    marks(entered));
        }
        String advice = " at " + where + ". " + trip.rules().adviceOnCrossing();
        if (entered.size() == 1) {
            return flaw(Diagnosis.CROSSES_OBSTACLE, "enters " + names(entered) + advice, marks(entered));
        }
        // Of two walls that meet there, the segment ends farther behind the one that it crosses.
        LineSegment wall = sweep.edge(Collections.min(last, Comparator.comparingDouble(this::sideOfEnd)));
        RouteMark mark = RouteMark.line(
                Shape.OBSTACLE, new Point(wall.p0.x, wall.p0.y), new Point(wall.p1.x, wall.p1.y), "The wall");
        return flaw(Diagnosis.CROSSES_OBSTACLE, "crosses the wall from " + mark.place() + advice, List.of(mark));
    }

    private double tolerance() {
        return trip.ground().tolerance();
    }

    /** How far along the segment it comes nearest to a wall, from 0 to 1. */
    private double contact(int wall) {
        LineSegment segment = Sweep.segment(from, to);
        return from.equals(to) ? 0 : segment.segmentFraction(segment.closestPoints(sweep.edge(wall))[0]);
    }

    private double sideOfEnd(int wall) {
        Polygons ground = trip.ground();
        return Plane.cross(ground.tail(wall), ground.head(wall), to)
                / sweep.edge(wall).getLength();
    }

    /** Two walls begin at such a point. */
    private boolean isWhereObstaclesMeet(Point point) {
        return sweep.follow(point, point, trip.clearance()).walls().stream()
                        .filter(wall -> Plane.distance(trip.ground().tail(wall), point) <= trip.clearance())
                        .count()
                > 1;
    }

    /** To about the tolerance, since more digits would be noise. */
    private Point rounded(Point point) {
        double scale = Math.pow(10, Math.floor(-Math.log10(tolerance())) - 1);
        return new Point(Math.rint(point.x() * scale) / scale, Math.rint(point.y() * scale) / scale);
    }

    private static String names(List<Obstacle> obstacles) {
        return obstacles.stream().map(Obstacle::name).collect(Collectors.joining(" and "));
    }

    private static List<RouteMark> marks(List<Obstacle> obstacles) {
        return obstacles.stream()
                .map(one -> new RouteMark(Shape.OBSTACLE, one.corners(), "Obstacle", one.name()))
                .toList();
    }

    private Flaw flaw(Diagnosis diagnosis, String predicate, List<RouteMark> others) {
        RouteMark segment = RouteMark.line(Shape.SEGMENT, from, to, "Segment " + Decimals.count(number));
        return new Flaw(
                Verdict.WRONG_ANSWER,
                diagnosis,
                segment.label() + ", from " + segment.place() + ", " + predicate,
                Stream.concat(Stream.of(segment), others.stream()).toList());
    }
}
