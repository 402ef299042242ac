package frontier.catalog.tasks.route;

import frontier.api.Point;
import frontier.catalog.tasks.route.rules.Flaw;
import frontier.catalog.tasks.route.rules.RouteTask;
import frontier.catalog.tasks.route.rules.Trip;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.Domain;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.RouteDrawing;
import frontier.engine.extension.TaskKind;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.trace.RouteMark;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.YamlFields;
import frontier.search.SearchResult;
import frontier.space.Definition;
import frontier.space.Plane;
import frontier.space.Polygons;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code kind: route}: the student finds a route of straight segments at any angle, by any method. */
public final class RouteKind extends TaskKind {
    public RouteKind() {
        super("route", "bound", "smooth", "taut", "steps");
    }

    @Override
    public TaskRules read(YamlFields task, Catalog catalog) {
        double bound = task.attempt("bound", value -> value.number(1, 1000)).orElse(Double.POSITIVE_INFINITY);
        return new RouteTask(bound, task.flag("smooth"), task.flag("taut"));
    }

    @Override
    public ReferenceResult reference(Task task, Instance instance, ReferenceSearches searches) {
        Trip trip = Trip.of(instance.definition());
        if (trip.start().equals(trip.goal()) && trip.ground().polygonAt(trip.start()) == Polygons.NONE) {
            throw instance.error(
                    "starts and ends inside an obstacle, so one point and no route would both be right. Remove it.");
        }
        return ReferenceResult.of(optimalCost(task, instance, searches), 0, Map.of(), 0, List.of());
    }

    @Override
    public double optimalCost(Task task, Instance instance, ReferenceSearches searches) {
        return searches.routeLength(instance.definition(), problem -> {
            List<Point> shortest = ShortestRoute.of(Trip.of(problem));
            return shortest.isEmpty() ? SearchResult.NO_PATH : Plane.length(shortest);
        });
    }

    @Override
    public List<Double> sizes(Task task, List<ReferenceResult> references, Catalog catalog) {
        return references.stream().map(one -> Math.max(0, one.cheapest())).toList();
    }

    @Override
    public Optional<RouteDrawing> drawing(
            Task task, Definition problem, Supplier<List<Point>> answer, ReferenceSearches searches) {
        Trip trip = Trip.of(problem);
        List<Point> path = searches.optimum(problem, Domain.Effort.QUICK)
                .filter(solved -> solved.cost() != SearchResult.NO_PATH)
                .map(solved -> Arrays.stream(problem.open().statesAlong(solved.actions()))
                        .mapToObj(state -> trip.rules().point(problem, state))
                        .toList())
                .orElse(List.of());
        List<Point> given = answer.get();
        List<RouteMark> marks = given.isEmpty()
                ? List.of()
                : ((RouteTask) task.rules())
                        .flawOf(trip, given)
                        .map(Flaw::marks)
                        .orElse(List.of());
        return Optional.of(new RouteDrawing(
                given.stream().takeWhile(trip::isInSight).toList(), path, ShortestRoute.of(trip), marks));
    }
}
