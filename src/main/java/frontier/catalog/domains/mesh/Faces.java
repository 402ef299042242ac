package frontier.catalog.domains.mesh;

import frontier.api.Point;
import frontier.common.BadFileException;
import frontier.common.MistakeList;
import frontier.common.Mistakes;
import frontier.space.Plane;
import frontier.space.Polygons;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The polygons of a mesh as its file gives them, which have yet to be checked against one another.
 *
 * @param base the number that the file gives to its first vertex and its first polygon
 */
record Faces(String file, int base, List<Point> vertices, List<Face> faces) {
    /** A file's rounding may dent a straight side by this part of the polygon's width. */
    private static final double DENT = 1e-7;

    /**
     * One polygon. Its vertices and neighbours are counted from 0.
     *
     * @param open whether it can be crossed
     * @param neighbours item i is across the edge from corner i - 1 to corner i; -1 for a wall
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    record Face(int line, boolean open, int[] corners, int[] neighbours) {
        int size() {
            return corners.length;
        }

        int corner(int place) {
            return corners[place % size()];
        }

        /** Across the edge that begins at a corner. */
        int across(int place) {
            return neighbours[(place + 1) % size()];
        }
    }

    /** The open ones, in order. Throws {@link BadFileException} with all that are wrong. */
    Polygons join() {
        int[] open = IntStream.range(0, faces.size())
                .filter(face -> faces.get(face).open)
                .toArray();
        if (open.length == 0) {
            throw new BadFileException(file, faces.get(0).line, "no polygon of this mesh can be crossed.");
        }
        int[] firstEdges = new int[open.length + 1];
        for (int i = 0; i < open.length; i++) {
            firstEdges[i + 1] = firstEdges[i] + faces.get(open[i]).size();
        }
        double[] tails = new double[2 * firstEdges[open.length]];
        int[] twins = new int[firstEdges[open.length]];
        check(open, polygon -> {
            Face face = faces.get(open[polygon]);
            requireConvex(open[polygon]);
            for (int place = 0; place < face.size(); place++) {
                int edge = firstEdges[polygon] + place;
                tails[2 * edge] = point(face, place).x();
                tails[2 * edge + 1] = point(face, place).y();
                int other = face.across(place) == Polygons.NONE ? -1 : Arrays.binarySearch(open, face.across(place));
                twins[edge] = other < 0 ? Polygons.NONE : firstEdges[other] + placeOfTwin(open[polygon], place);
            }
        });
        Polygons polygons = new Polygons(firstEdges, tails, twins);
        check(
                open,
                polygon -> polygons.near(middle(polygons.corners(polygon)), 0)
                        .filter(other -> other != polygon)
                        .min()
                        .ifPresent(other -> {
                            throw error(
                                    open[polygon],
                                    "overlaps polygon " + (base + open[other]) + ". A mesh must have one level.");
                        }));
        return polygons;
    }

    /** Runs a check on each place among the open faces, and throws all that it finds. */
    private void check(int[] open, IntConsumer check) {
        MistakeList mistakes = new MistakeList();
        for (int polygon = 0; polygon < open.length; polygon++) {
            if (mistakes.told() == Mistakes.MOST_BAD_LINES) {
                mistakes.add(new BadFileException(
                        file,
                        faces.get(open[polygon]).line,
                        "after " + Mistakes.MOST_BAD_LINES + " bad polygons, the file is not checked from here on."));
                break;
            }
            try {
                check.accept(polygon);
            } catch (BadFileException e) {
                mistakes.add(e);
            }
        }
        mistakes.throwIfAny();
    }

    private Point point(Face face, int place) {
        return vertices.get(face.corner(place));
    }

    private static Point middle(List<Point> corners) {
        return new Point(
                corners.stream().mapToDouble(Point::x).average().orElseThrow(),
                corners.stream().mapToDouble(Point::y).average().orElseThrow());
    }

    private void requireConvex(int index) {
        Face face = faces.get(index);
        List<Point> corners = IntStream.range(0, face.size())
                .mapToObj(place -> point(face, place))
                .toList();
        if (Set.copyOf(corners).size() < corners.size()) {
            throw error(index, "has two corners at one point.");
        }
        double area = IntStream.range(0, face.size())
                .mapToDouble(place -> Plane.cross(corners.get(0), corners.get(place), point(face, place + 1)))
                .sum();
        if (area <= 0) {
            throw error(
                    index,
                    area == 0
                            ? "has no area."
                            : "goes clockwise. List its corners counterclockwise, with y growing upward.");
        }
        double width = corners.stream()
                .mapToDouble(corner -> Plane.distance(corner, corners.get(0)))
                .max()
                .orElseThrow();
        for (int place = 0; place < face.size(); place++) {
            Point tail = corners.get(place);
            Point head = point(face, place + 1);
            double least = -DENT * width * Plane.distance(tail, head);
            if (corners.stream().anyMatch(corner -> Plane.cross(tail, head, corner) < least)) {
                throw error(
                        index,
                        "is not convex: it has a corner on the right of " + edge(face, place) + ". Cut it in two.");
            }
        }
    }

    /** The corner of the neighbour at which the same edge begins, the other way round. */
    private int placeOfTwin(int index, int place) {
        Face face = faces.get(index);
        Face other = faces.get(face.across(place));
        String claim = "has polygon " + (base + face.across(place)) + " across " + edge(face, place) + ", but that one";
        for (int twin = 0; twin < other.size(); twin++) {
            if (other.corner(twin) == face.corner(place + 1) && other.corner(twin + 1) == face.corner(place)) {
                if (other.across(twin) != index) {
                    throw error(
                            index,
                            claim + ", on line " + other.line
                                    + ", does not have it as a neighbour there. An edge is open both ways or neither.");
                }
                return twin;
            }
        }
        throw error(
                index, claim + " has no such edge. Neighbour i lies across the edge from corner i - 1 to corner i.");
    }

    private String edge(Face face, int place) {
        return "its edge from vertex " + (base + face.corner(place)) + " to vertex " + (base + face.corner(place + 1));
    }

    private BadFileException error(int index, String predicate) {
        return new BadFileException(file, faces.get(index).line, "polygon " + (base + index) + " " + predicate);
    }
}
