package frontier.catalog.tasks.route;

import frontier.api.Cell;
import frontier.api.Point;
import frontier.catalog.domains.mesh.MeshFile;
import frontier.catalog.tasks.route.rules.Trip;
import frontier.domains.grid.Grid;
import frontier.domains.grid.GridEstimate;
import frontier.domains.grid.GridSpace;
import frontier.domains.grid.Movement;
import frontier.domains.mesh.MeshEstimate;
import frontier.domains.mesh.MeshSpace;
import frontier.domains.mesh.NavigationMesh;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.space.Plane;
import frontier.testing.Sets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Route tasks and routes for tests. */
final class Routes {
    private Routes() {}

    /** {@code keys} are more keys of the task, each followed by a comma. */
    static ProblemSet set(String keys, String entries, Map<String, String> files) {
        return Sets.read(
                "{title: T, tasks: [{id: r, class: R, kind: route, points: 1, %s instances: [%s]}]}"
                        .formatted(keys, entries),
                files);
    }

    static Task task(String keys, String entries, Map<String, String> files) {
        return set(keys, entries, files).tasks().get(0);
    }

    /** The rows of the map are parted by slashes. */
    static Trip onGrid(String rows, Cell start, Cell goal) {
        Grid grid = new Grid(
                rows.split("/", -1)[0].length(),
                rows.replace("/", ""),
                new Movement(true, Movement.SQRT2, false, Movement.USUAL_TERRAIN));
        return Trip.of(new GridSpace(
                grid, grid.cell(start.x(), start.y()), grid.cell(goal.x(), goal.y()), GridEstimate.OCTILE));
    }

    static Trip onMesh(String file, Point start, Point goal) {
        return Trip.of(MeshSpace.between(
                new NavigationMesh(MeshFile.read("a.mesh", file)), start, goal, MeshEstimate.EUCLIDEAN));
    }

    /** As in {@code 0.5,0.5 2,1}. */
    static List<Point> points(String text) {
        return Stream.of(StringUtils.split(text))
                .map(pair -> pair.split(",", -1))
                .map(pair -> new Point(Double.parseDouble(pair[0]), Double.parseDouble(pair[1])))
                .toList();
    }

    static double shortest(Trip trip) {
        List<Point> route = ShortestRoute.of(trip);
        return route.isEmpty() ? -1 : Plane.length(route);
    }
}
