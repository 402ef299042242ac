package frontier.runner;

import frontier.api.Point;
import frontier.space.Definition;
import frontier.space.DomainRules;
import frontier.wire.Outcome;
import java.util.List;

/** Runs a router. Each point of its answer goes to the judge as two values, whatever they are. */
record Routing(Attempt attempt, DomainRules.Routers<Definition> rules) {
    Outcome route(Object router, Definition definition) {
        List<?> points = rules.route(router, definition, TracedProblem::charge);
        if (points == null) {
            return new Outcome.Failed(
                    Outcome.Cause.UNUSABLE_ANSWER,
                    "route returned null. Where there is no route, return an empty list.");
        }
        int count = 0;
        // The list may be student code too.
        for (Object item : points) {
            count++;
            if (!(item instanceof Point point)) {
                String what = item == null ? "null" : "a " + item.getClass().getName();
                return new Outcome.Failed(
                        Outcome.Cause.UNUSABLE_ANSWER,
                        "Point " + count + " of the route is " + what + ". Each must be a frontier.api.Point.");
            }
            attempt.passed(count, point);
        }
        return new Outcome.NoPath();
    }
}
