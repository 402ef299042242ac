package frontier.catalog.tasks.route.rules;

import frontier.api.Point;
import frontier.engine.judge.trace.RouteMark;
import frontier.engine.problemset.Diagnosis;
import java.util.List;
import java.util.Optional;

/** {@code smooth: true}: no point of a legal route has neighbours that are joined by a line which touches no wall. */
record Smoothness(Trip trip, Sweep sweep) {
    Optional<Flaw> flawOf(List<Stop> stops) {
        for (int i = 1; i + 1 < stops.size(); i++) {
            Point before = stops.get(i - 1).point();
            Point after = stops.get(i + 1).point();
            if (sweep.follow(before, after, trip.clearance()).walls().isEmpty()) {
                RouteMark shortcut = RouteMark.line(RouteMark.Shape.SHORTCUT, before, after, "The shortcut");
                return Optional.of(Flaw.wasteful(
                        Diagnosis.KEEPS_NEEDLESS_POINT,
                        stops.get(i).title() + " can be dropped: the straight line from " + shortcut.place()
                                + " touches no obstacle."
                                + " Do you go over the route until none can go, since dropping one point can free another?"
                                + " And does your line of sight refuse only lines that touch an obstacle?",
                        RouteMark.at(stops.get(i).point(), "Can be dropped"),
                        shortcut));
            }
        }
        return Optional.empty();
    }
}
