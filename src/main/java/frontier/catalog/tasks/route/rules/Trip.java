package frontier.catalog.tasks.route.rules;

import frontier.api.Point;
import frontier.space.Definition;
import frontier.space.DomainRules;
import frontier.space.Polygons;
import frontier.space.Space;

/** A problem as a router meets it: some ground, and two points. */
public record Trip(Definition problem, Polygons ground, Point start, Point goal) {
    private static final int CLEARANCE_IN_TOLERANCES = 100;

    public static Trip of(Definition problem) {
        DomainRules.Routers<Definition> rules = DomainRules.Routers.of(problem);
        Space space = problem.open();
        return new Trip(
                problem,
                rules.ground(problem),
                rules.point(problem, space.start()),
                rules.point(problem, space.goal()));
    }

    public DomainRules.Routers<Definition> rules() {
        return DomainRules.Routers.of(problem);
    }

    /** A careful router may keep so far from walls and corners, and still count as touching them. */
    double clearance() {
        return CLEARANCE_IN_TOLERANCES * ground.tolerance();
    }

    /** Whether a point has numbers that can be drawn and calculated with. */
    public boolean isInSight(Point point) {
        return ground.bounds().isWithin(point, ground.bounds().longerSide())
                || point.equals(start)
                || point.equals(goal);
    }
}
