package frontier.catalog.tasks.route;

import frontier.api.Point;
import frontier.catalog.tasks.route.rules.Trip;
import frontier.search.CostTable;
import frontier.space.Plane;
import frontier.space.Polygons;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.CGAlgorithmsDD;

/**
 * Finds a shortest route, which turns only at the corners of obstacles. It is A* on the graph of those corners, which is
 * never built: expanding one follows the cones of sight from it, polygon by polygon. Sight passes only across shared edges,
 * so it never slips between two obstacles that touch, and every test of a side is exact.
 *
 * <p>A <em>corner</em> is a vertex together with the polygons that are joined around it. Where two obstacles touch, the
 * vertex is two corners. One is known by the wall that begins there or, if none does, by the least of its edges.
 */
final class ShortestRoute {
    private record Node(
            Point point,
            int corner,
            double g,
            double f,
            @Nullable Node parent) {}

    /** The sight that enters a polygon by an edge, between the rays to two points. It is never as thin as one ray. */
    private record Cone(int entry, Point right, Point left) {}

    private static final int NO_CORNER = -1;

    private final Polygons ground;
    private final Point goal;
    private final Set<Integer> atStart;
    private final Set<Integer> atGoal;
    private final CostTable g = new CostTable();
    private final PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::f));
    private @Nullable Node best;

    private ShortestRoute(Trip trip) {
        ground = trip.ground();
        goal = trip.goal();
        atStart = new LinkedHashSet<>(ground.holding(trip.start()));
        atGoal = Set.copyOf(ground.holding(goal));
    }

    /** The route's points, or none if there is no route. */
    static List<Point> of(Trip trip) {
        ShortestRoute search = new ShortestRoute(trip);
        Deque<Point> points = new ArrayDeque<>();
        for (Node node = search.from(trip.start()); node != null; node = node.parent) {
            if (search.isNeeded(node, points.peekFirst())) {
                points.addFirst(node.point);
            }
        }
        return List.copyOf(points);
    }

    /** A corner that the route only passes in a straight line is not, nor is an end a second time. */
    private boolean isNeeded(Node node, @Nullable Point next) {
        if (next == null || node.parent == null) {
            return !node.point.equals(next);
        }
        return Plane.distanceToSegment(node.point, node.parent.point, next) > ground.tolerance() / 1000;
    }

    private @Nullable Node from(Point start) {
        if (!isGoalJoined()) {
            return null;
        }
        expand(new Node(start, NO_CORNER, 0, 0, null), atStart);
        for (Node node = open.poll(); node != null && (best == null || node.f < best.g); node = open.poll()) {
            if (node.g == g.get(node.corner)) {
                expand(node, polygonsAround(node.corner));
            }
        }
        return best;
    }

    /** Far quicker than finding out by the search. */
    private boolean isGoalJoined() {
        BitSet seen = new BitSet();
        atStart.forEach(seen::set);
        Deque<Integer> waiting = new ArrayDeque<>(atStart);
        while (!waiting.isEmpty()) {
            int polygon = waiting.remove();
            if (atGoal.contains(polygon)) {
                return true;
            }
            for (int edge = ground.firstEdge(polygon); edge < ground.endEdge(polygon); edge++) {
                if (!ground.isWall(edge) && !seen.get(ground.across(edge))) {
                    seen.set(ground.across(edge));
                    waiting.add(ground.across(edge));
                }
            }
        }
        return false;
    }

    /** {@code own} are the polygons that the node is on. Being convex, they are in sight as a whole. */
    private void expand(Node node, Set<Integer> own) {
        Deque<Cone> cones = new ArrayDeque<>();
        for (int polygon : own) {
            if (atGoal.contains(polygon)) {
                reachGoal(node);
            }
            for (int edge = ground.firstEdge(polygon); edge < ground.endEdge(polygon); edge++) {
                reach(node, edge);
                if (leadsOn(node.point, edge) && !own.contains(ground.across(edge))) {
                    cones.push(new Cone(ground.twin(edge), ground.tail(edge), ground.head(edge)));
                }
            }
        }
        // A file's rounding can dent a straight side a little, and sight along it can then go round in the dent.
        Set<Cone> followed = new HashSet<>();
        while (!cones.isEmpty()) {
            Cone cone = cones.pop();
            if (followed.add(cone)) {
                follow(node, cone, cones);
            }
        }
    }

    private void follow(Node node, Cone cone, Deque<Cone> cones) {
        Point eye = node.point;
        if (atGoal.contains(ground.polygonOf(cone.entry))
                && side(eye, cone.right, goal) >= 0
                && side(eye, cone.left, goal) <= 0) {
            reachGoal(node);
        }
        for (int edge = ground.next(cone.entry); edge != cone.entry; edge = ground.next(edge)) {
            Point tail = ground.tail(edge);
            Point head = ground.head(edge);
            int ofRight = side(eye, cone.right, tail);
            if (ofRight >= 0 && side(eye, cone.left, tail) <= 0) {
                reach(node, edge);
            }
            if (leadsOn(eye, edge)) {
                Point right = ofRight > 0 ? tail : cone.right;
                Point left = side(eye, cone.left, head) < 0 ? head : cone.left;
                if (side(eye, right, left) > 0) {
                    cones.push(new Cone(ground.twin(edge), right, left));
                }
            }
        }
    }

    /** Whether sight from a point leaves an edge's polygon by that edge. */
    private boolean leadsOn(Point eye, int edge) {
        return !ground.isWall(edge) && side(ground.tail(edge), ground.head(edge), eye) > 0;
    }

    private void reachGoal(Node from) {
        double length = from.g + Plane.distance(from.point, goal);
        if (best == null || length < best.g) {
            best = new Node(goal, NO_CORNER, length, length, from);
        }
    }

    /** Offers the corner at the tail of an edge. */
    private void reach(Node from, int edge) {
        Point point = ground.tail(edge);
        double length = from.g + Plane.distance(from.point, point);
        int corner = cornerOf(edge);
        if (length < g.get(corner) && canTurnAt(corner)) {
            g.set(corner, length);
            open.add(new Node(point, corner, length, length + Plane.distance(point, goal), from));
        }
    }

    /** Goes clockwise round the tail of an edge. */
    private int cornerOf(int edge) {
        int least = edge;
        int at = edge;
        while (!ground.isWall(at)) {
            at = ground.next(ground.twin(at));
            if (at == edge) {
                return least;
            }
            least = Math.min(least, at);
        }
        return at;
    }

    /** The next edge counterclockwise from the same tail, or {@link Polygons#NONE} if a wall comes first. */
    private int after(int edge) {
        return ground.twin(ground.previous(edge));
    }

    private Set<Integer> polygonsAround(int corner) {
        Set<Integer> polygons = new LinkedHashSet<>();
        int edge = corner;
        while (edge != Polygons.NONE && polygons.add(ground.polygonOf(edge))) {
            edge = after(edge);
        }
        return polygons;
    }

    /**
     * A route turns only where the ground is wider than a straight angle. But rounding can leave an end just inside a wall,
     * from where it sees only its own polygons, so their corners count too.
     */
    private boolean canTurnAt(int corner) {
        int last = corner;
        boolean besideAnEnd = isAtAnEnd(last);
        while (after(last) != Polygons.NONE && after(last) != corner) {
            last = after(last);
            besideAnEnd |= isAtAnEnd(last);
        }
        if (besideAnEnd || !ground.isWall(corner)) {
            return besideAnEnd;
        }
        Point before = ground.tail(ground.previous(last));
        Point at = ground.tail(corner);
        Point beyond = ground.head(corner);
        int turn = side(before, at, beyond);
        // The tip of a wall with no thickness has both its neighbours in one direction.
        return turn < 0
                || (turn == 0
                        && (before.x() - at.x()) * (beyond.x() - at.x()) + (before.y() - at.y()) * (beyond.y() - at.y())
                                > 0);
    }

    private boolean isAtAnEnd(int edge) {
        return atStart.contains(ground.polygonOf(edge)) || atGoal.contains(ground.polygonOf(edge));
    }

    /** 1 if a point is on the left of the line through two others, -1 if on its right, and 0 if on it. */
    private static int side(Point from, Point to, Point point) {
        return CGAlgorithmsDD.orientationIndex(from.x(), from.y(), to.x(), to.y(), point.x(), point.y());
    }
}
