package frontier.domains.mesh;

import frontier.api.Point;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * The graph that a solver searches on a mesh. Its states are the mesh's waypoints, and then an instance's two ends. Any two
 * that are on one polygon are joined, both ways, by a straight move.
 *
 * @param ends the start and the goal, or only one if those are the same point
 */
public record WaypointGraph(NavigationMesh mesh, List<End> ends, double leastCost) {
    /** A point, and the polygons that it is on. */
    public record End(Point point, List<Integer> polygons) {
        boolean isOnAnyOf(List<Integer> others) {
            return !Collections.disjoint(polygons, others);
        }
    }

    public static WaypointGraph of(NavigationMesh mesh, Point start, Point goal) {
        List<End> ends = Stream.of(start, goal)
                .distinct()
                .map(point -> new End(point, mesh.polygons().holding(point)))
                .toList();
        double least = mesh.leastCost();
        for (End end : ends) {
            least = Math.min(least, mesh.leastCost(end.point, Arrays.stream(mesh.waypointsOf(end.polygons))));
        }
        if (ends.size() == 2 && ends.get(0).isOnAnyOf(ends.get(1).polygons)) {
            least = Math.min(least, NavigationMesh.cost(start, goal));
        }
        return new WaypointGraph(mesh, ends, Double.isFinite(least) ? least : 0);
    }

    public int size() {
        return mesh.size() + ends.size();
    }

    /** The state of the instance's start. */
    public int firstEnd() {
        return mesh.size();
    }

    public int lastEnd() {
        return size() - 1;
    }

    public Point point(int state) {
        return state < firstEnd() ? mesh.point(state) : ends.get(state - firstEnd()).point;
    }

    /** A waypoint's number, {@code start} or {@code goal}. */
    public String name(int state) {
        return state < firstEnd() ? Integer.toString(state) : state == firstEnd() ? "start" : "goal";
    }

    String describe(int state) {
        return (state < firstEnd() ? "waypoint " : "the ") + name(state);
    }

    /** As {@link Space#expand}. A move is named for the state that it leads to. */
    public void expand(Side side, int state, Moves out) {
        out.clear(new Actions());
        Point here = point(state);
        IntConsumer link = other -> {
            if (other != state) {
                out.add(other, side == Side.FORWARD ? other : state, NavigationMesh.cost(here, point(other)));
            }
        };
        List<Integer> polygons = state < firstEnd() ? mesh.polygonsOf(state) : ends.get(state - firstEnd()).polygons;
        for (int waypoint : mesh.waypointsOf(polygons)) {
            link.accept(waypoint);
        }
        for (int i = 0; i < ends.size(); i++) {
            if (ends.get(i).isOnAnyOf(polygons)) {
                link.accept(firstEnd() + i);
            }
        }
    }

    private final class Actions extends AbstractList<String> {
        @Override
        public String get(int state) {
            return "to " + describe(state);
        }

        @Override
        public int size() {
            return WaypointGraph.this.size();
        }
    }
}
