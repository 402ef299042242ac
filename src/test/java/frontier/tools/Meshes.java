package frontier.tools;

import frontier.api.Point;
import frontier.common.Decimals;
import frontier.space.Plane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/** Makes navigation meshes out of shapes, and writes them in either published version. */
public final class Meshes {
    public static final GeometryFactory SHAPES = new GeometryFactory();

    private record Edge(Point tail, Point head) {
        static Edge into(List<Point> corners, int place) {
            return new Edge(corners.get((place + corners.size() - 1) % corners.size()), corners.get(place));
        }

        Edge twin() {
            return new Edge(/* tail= */ head, /* head= */ tail);
        }
    }

    private Meshes() {}

    public static Geometry shape(List<Point> corners) {
        return SHAPES.createPolygon(
                Stream.concat(corners.stream(), corners.stream().limit(1))
                        .map(one -> new Coordinate(one.x(), one.y()))
                        .toArray(Coordinate[]::new));
    }

    /** Counterclockwise, with no vertices but the shape's own. */
    public static List<List<Point>> triangles(Geometry ground) {
        Geometry all = ConstrainedDelaunayTriangulator.triangulate(ground);
        List<List<Point>> triangles = new ArrayList<>();
        for (int i = 0; i < all.getNumGeometries(); i++) {
            List<Point> corners = Arrays.stream(all.getGeometryN(i).getCoordinates(), 0, 3)
                    .map(one -> new Point(one.x, one.y))
                    .collect(Collectors.toCollection(ArrayList::new));
            if (Plane.cross(corners.get(0), corners.get(1), corners.get(2)) < 0) {
                Collections.reverse(corners);
            }
            triangles.add(corners);
        }
        return triangles;
    }

    /** Joins neighbours for as long as what they make is convex. */
    public static List<List<Point>> merged(List<List<Point>> pieces) {
        List<List<Point>> done = new ArrayList<>();
        for (List<Point> piece : pieces) {
            List<Point> grown = piece;
            for (int i = done.size() - 1; i >= 0; i--) {
                Optional<List<Point>> both = joined(grown, done.get(i));
                if (both.isPresent()) {
                    grown = both.get();
                    done.remove(i);
                }
            }
            done.add(grown);
        }
        return done;
    }

    private static Optional<List<Point>> joined(List<Point> one, List<Point> other) {
        for (int i = 0; i < one.size(); i++) {
            int j = other.indexOf(Edge.into(one, i).tail);
            if (j >= 0 && Edge.into(other, j).twin().equals(Edge.into(one, i))) {
                List<Point> both = new ArrayList<>();
                for (int k = 0; k < one.size() - 1; k++) {
                    both.add(one.get((i + k) % one.size()));
                }
                for (int k = 0; k < other.size() - 1; k++) {
                    both.add(other.get((j + k) % other.size()));
                }
                int size = both.size();
                return Optional.of(both)
                        .filter(corners -> Set.copyOf(corners).size() == size
                                && IntStream.range(0, size)
                                        .allMatch(k -> Plane.cross(
                                                        corners.get(k),
                                                        corners.get((k + 1) % size),
                                                        corners.get((k + 2) % size))
                                                >= 0));
            }
        }
        return Optional.empty();
    }

    public static String file(int version, List<List<Point>> polygons) {
        int base = version - 2;
        Map<Edge, Integer> owners = new HashMap<>();
        Map<Point, List<Integer>> around = new LinkedHashMap<>();
        for (int polygon = 0; polygon < polygons.size(); polygon++) {
            List<Point> corners = polygons.get(polygon);
            for (int place = 0; place < corners.size(); place++) {
                owners.put(Edge.into(corners, place), polygon);
                around.computeIfAbsent(corners.get(place), any -> new ArrayList<>())
                        .add(polygon);
            }
        }
        List<Point> vertices = List.copyOf(around.keySet());
        StringBuilder text =
                new StringBuilder("mesh\n" + version + "\n" + vertices.size() + " " + polygons.size() + "\n");
        around.forEach((vertex, touching) -> text.append(Decimals.show(vertex.x()) + " " + Decimals.show(vertex.y()))
                .append(
                        version == 2
                                ? " " + (touching.size() + 1) + " " + StringUtils.join(touching, ' ') + " -1\n"
                                : "\n"));
        for (List<Point> corners : polygons) {
            text.append(version == 2 ? "" : "1 ").append(corners.size());
            corners.forEach(corner -> text.append(" " + (base + vertices.indexOf(corner))));
            for (int place = 0; place < corners.size(); place++) {
                text.append(" "
                        + (base + owners.getOrDefault(Edge.into(corners, place).twin(), -1)));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
