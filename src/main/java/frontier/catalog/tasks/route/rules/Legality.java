package frontier.catalog.tasks.route.rules;

import frontier.api.Point;
import frontier.engine.judge.trace.RouteMark;
import frontier.engine.problemset.Diagnosis;
import frontier.space.Plane;
import frontier.space.Polygons;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The rules that every route must keep: it joins the two ends, and stays on the ground. */
record Legality(Trip trip, Sweep sweep) {
    /** The route has at least one point. */
    Optional<Flaw> flawOf(List<Point> route) {
        return strayPoint(route)
                .or(() -> wrongEnds(route))
                .or(() -> route.size() == 1 ? Optional.empty() : crossing(route));
    }

    private Optional<Flaw> strayPoint(List<Point> route) {
        return IntStream.range(0, route.size())
                .filter(i -> !trip.isInSight(route.get(i)))
                .boxed()
                .findFirst()
                .map(i -> {
                    Point point = route.get(i);
                    String fact = Double.isFinite(point.x()) && Double.isFinite(point.y())
                            ? " is far outside the map. Was it worked out from two lines that are nearly parallel?"
                            : " is not a place. Is something divided by 0, such as the length of a segment whose ends are the same?";
                    String message = new Stop(i + 1, point).title() + fact;
                    return i == 0
                            ? Flaw.illegal(Diagnosis.BROKEN_PATH, message)
                            : Flaw.illegal(
                                    Diagnosis.BROKEN_PATH,
                                    message,
                                    RouteMark.at(route.get(i - 1), "The last point before it"));
                });
    }

    private Optional<Flaw> wrongEnds(List<Point> route) {
        Point first = route.get(0);
        Point last = route.get(route.size() - 1);
        String advice = touch(first, trip.goal()) && touch(last, trip.start())
                ? "It runs from the goal to the start. Reverse it."
                : trip.rules().adviceOnEnds();
        return wrongEnd("begins", first, "start", trip.start(), advice)
                .or(() -> wrongEnd("ends", last, "goal", trip.goal(), advice));
    }

    private Optional<Flaw> wrongEnd(String verb, Point given, String name, Point wanted, String advice) {
        return touch(given, wanted)
                ? Optional.empty()
                : Optional.of(Flaw.illegal(
                        Diagnosis.BROKEN_PATH,
                        "The route " + verb + " at " + Plane.describe(given) + ", but the " + name + " is "
                                + Plane.describe(wanted) + ". " + advice,
                        RouteMark.at(given, "The route " + verb + " here")));
    }

    private boolean touch(Point one, Point other) {
        return Plane.distance(one, other) <= trip.ground().tolerance();
    }

    /** Each segment begins on the polygons that the last one ended on, so a route cannot change sides by stopping at a gap. */
    private Optional<Flaw> crossing(List<Point> route) {
        Polygons ground = trip.ground();
        List<Integer> here = ground.holding(trip.start());
        if (here.isEmpty()) {
            return Optional.of(Flaw.illegal(
                    Diagnosis.CROSSES_OBSTACLE,
                    "The start is inside an obstacle, so there is no route. Return an empty list.",
                    RouteMark.at(trip.start(), "Inside an obstacle")));
        }
        for (int i = 1; i < route.size(); i++) {
            boolean isLast = i == route.size() - 1;
            // The ends may have been rounded, and are taken as they were meant.
            Point from = i == 1 ? trip.start() : route.get(i - 1);
            Point to = isLast ? trip.goal() : route.get(i);
            Sweep.Reach reach = sweep.follow(here, Sweep.segment(from, to), ground.tolerance());
            here = reach.polygons().stream()
                    .filter(polygon -> ground.distance(polygon, to) <= ground.tolerance())
                    .toList();
            if (isLast ? Collections.disjoint(here, ground.holding(to)) : here.isEmpty()) {
                return Optional.of(new Crossing(trip, sweep, i, from, to).explain(reach.walls()));
            }
        }
        return Optional.empty();
    }
}
