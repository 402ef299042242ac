package frontier.catalog.tasks.route.rules;

import frontier.api.Point;
import frontier.engine.judge.trace.RouteMark;
import frontier.engine.problemset.Diagnosis;
import frontier.space.Plane;
import frontier.space.Polygons;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * {@code taut: true}: a legal route lies as a string would if it were pulled tight. It turns only at vertices, and only
 * round the obstacle there. The funnel algorithm gives such a route in any corridor. A corridor may also turn at a vertex
 * that is on no wall, so any turn is right there.
 */
record Tautness(Trip trip, Sweep sweep) {
    private static final String ADVICE =
            " A string pulled tight would not turn there. If you use a funnel, does the apex move to the corner that"
                    + " the other side has crossed, and does the scan begin again from there?";

    /** A vertex or an end that the route passes, and the place among the stops of the point that stands for it. */
    private record Anchor(int place, Point point) {}

    Optional<Flaw> flawOf(List<Stop> stops) {
        List<Anchor> anchors = anchors(stops);
        for (int i = 1; i < anchors.size(); i++) {
            Anchor before = anchors.get(i - 1);
            Anchor anchor = anchors.get(i);
            ToDoubleFunction<Stop> aside = stop -> Plane.distanceToSegment(stop.point(), before.point, anchor.point);
            Optional<Stop> loose = stops.subList(before.place, anchor.place).stream()
                    .max(Comparator.comparingDouble(aside))
                    .filter(stop -> aside.applyAsDouble(stop) > 2 * trip.clearance());
            if (loose.isPresent()) {
                return Optional.of(flaw(loose.get(), " is a turn, but is not at a corner."));
            }
            if (i + 1 < anchors.size() && !isHeld(before.point, anchor.point, anchors.get(i + 1).point)) {
                return Optional.of(
                        flaw(stops.get(anchor.place), " is at a corner, but the obstacle is not inside the turn."));
            }
        }
        return Optional.empty();
    }

    private static Flaw flaw(Stop stop, String fact) {
        return Flaw.wasteful(
                Diagnosis.TURNS_IN_THE_OPEN,
                stop.title() + fact + ADVICE,
                RouteMark.at(stop.point(), "Nothing holds this turn"));
    }

    private List<Anchor> anchors(List<Stop> stops) {
        List<Anchor> anchors = new ArrayList<>(List.of(new Anchor(0, trip.start())));
        for (int i = 1; i + 1 < stops.size(); i++) {
            Optional<Point> vertex = vertexAt(stops.get(i).point());
            if (vertex.isPresent() && !vertex.get().equals(anchors.get(anchors.size() - 1).point)) {
                anchors.add(new Anchor(i, vertex.get()));
            }
        }
        anchors.add(new Anchor(stops.size() - 1, trip.goal()));
        return anchors;
    }

    private Optional<Point> vertexAt(Point point) {
        return sweep.follow(point, point, trip.clearance()).polygons().stream()
                .flatMap(polygon -> trip.ground().corners(polygon).stream())
                .filter(corner -> Plane.distance(corner, point) <= trip.clearance())
                .min(Comparator.comparingDouble(corner -> Plane.distance(corner, point)));
    }

    private boolean isHeld(Point before, Point at, Point after) {
        if (Plane.distanceToSegment(at, before, after) <= 2 * trip.clearance()) {
            return true;
        }
        // The inside of the turn reaches counterclockwise from the first of these to the second.
        boolean turnsLeft = Plane.cross(before, at, after) > 0;
        Point first = turnsLeft ? after : before;
        Point second = turnsLeft ? before : after;
        Polygons ground = trip.ground();
        List<Integer> walls = sweep.follow(at, at, ground.tolerance()).walls();
        // An obstacle reaches counterclockwise from the wall that ends at the vertex to the wall that begins there.
        List<Point> arriving = walls.stream()
                .filter(wall -> ground.head(wall).equals(at))
                .map(ground::tail)
                .toList();
        List<Point> leaving = walls.stream()
                .filter(wall -> ground.tail(wall).equals(at))
                .map(ground::head)
                .toList();
        double slack = 2 * trip.clearance() / Math.min(Plane.distance(at, first), Plane.distance(at, second));
        ToDoubleFunction<Point> angle = point -> angleFrom(at, first, point, slack);
        double widest = angle.applyAsDouble(second) + slack;
        return leaving.isEmpty()
                || arriving.stream()
                        .mapToDouble(angle)
                        .anyMatch(begin ->
                                leaving.stream().mapToDouble(angle).anyMatch(end -> begin <= end && end <= widest));
    }

    /** Counterclockwise from the ray to {@code first}, from {@code -slack} to a whole turn less that. */
    private static double angleFrom(Point at, Point first, Point point, double slack) {
        double dot = (first.x() - at.x()) * (point.x() - at.x()) + (first.y() - at.y()) * (point.y() - at.y());
        double angle = StrictMath.atan2(Plane.cross(at, first, point), dot);
        return angle < -slack ? angle + 2 * Math.PI : angle;
    }
}
