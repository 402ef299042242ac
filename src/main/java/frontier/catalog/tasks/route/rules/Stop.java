package frontier.catalog.tasks.route.rules;

import frontier.api.Point;
import frontier.common.Decimals;
import frontier.space.Plane;
import java.util.ArrayList;
import java.util.List;

/** A point of a route, with its number there. They are counted from 1. */
record Stop(int number, Point point) {
    /** Leaves out each point that only repeats the one before. */
    static List<Stop> along(List<Point> route, double tolerance) {
        List<Stop> stops = new ArrayList<>(List.of(new Stop(1, route.get(0))));
        for (int i = 1; i < route.size(); i++) {
            if (Plane.distance(stops.get(stops.size() - 1).point, route.get(i)) > tolerance) {
                stops.add(new Stop(i + 1, route.get(i)));
            }
        }
        return stops;
    }

    /** As the subject of a sentence. */
    String title() {
        return "Point " + Decimals.count(number) + " of the route, " + Plane.describe(point) + ",";
    }
}
