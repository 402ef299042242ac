package frontier.catalog.domains.mesh;

import frontier.api.Point;
import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.space.Polygons;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads and writes the {@code .mesh} format of Polyanya and the Iron Harvest benchmarks, in its versions 2 and 3. */
public final class MeshFile {
    private static final int MOST_VERTICES = 250_000;
    private static final int MOST_POLYGONS = 250_000;
    private static final int MOST_CORNERS = 200;
    private static final int MOST_EDGES = 1_000_000;
    private static final long MOST_COORDINATE = 10_000_000;

    private final Words words;

    /** The number of the first vertex and the first polygon: 0 in version 2, and 1 in version 3. */
    private final int base;

    private final int vertexCount;
    private final int faceCount;
    private int edges;

    private MeshFile(Words words) {
        this.words = words;
        String first = words.hasNext() ? words.next("") : "";
        if (!first.equalsIgnoreCase("mesh")) {
            throw words.error(
                    first.isEmpty()
                            ? "this file is empty."
                            : "a mesh begins with the word \"mesh\", not " + BadFileException.quote(first) + ".");
        }
        base = words.whole("the version", 2, 3) - 2;
        vertexCount = words.whole("the number of vertices", 3, MOST_VERTICES);
        faceCount = words.whole("the number of polygons", 1, MOST_POLYGONS);
    }

    /** Throws the first word that is out of place or, if there is none, all the polygons that are wrong. */
    public static Polygons read(String file, String text) {
        MeshFile mesh = new MeshFile(new Words(file, text));
        List<Point> vertices =
                IntStream.range(0, mesh.vertexCount).mapToObj(mesh::vertex).toList();
        List<Faces.Face> faces =
                IntStream.range(0, mesh.faceCount).mapToObj(mesh::face).toList();
        if (mesh.words.hasNext()) {
            String extra = BadFileException.quote(mesh.words.next(""));
            throw mesh.words.error(extra + " comes after the last of the " + Decimals.count(mesh.faceCount)
                    + " polygons. Are the counts at the top too low?");
        }
        return new Faces(file, mesh.base, vertices, faces).join();
    }

    private Point vertex(int index) {
        String name = "vertex " + (base + index);
        Point point = new Point(
                words.number("the x of " + name, MOST_COORDINATE), words.number("the y of " + name, MOST_COORDINATE));
        // Version 2 lists the polygons around each vertex, which the polygons themselves say again.
        for (int left = base == 0 ? words.whole("the number of polygons at " + name, 0, MOST_POLYGONS) : 0;
                left > 0;
                left--) {
            words.whole("a polygon at " + name, -1, faceCount - 1);
        }
        return point;
    }

    private Faces.Face face(int index) {
        String name = "polygon " + (base + index);
        boolean open = base == 0 || words.whole("the flag that says whether " + name + " can be crossed", 0, 1) == 1;
        int[] corners = new int[words.whole("the number of corners of " + name, 3, MOST_CORNERS)];
        int line = words.line();
        edges += corners.length;
        if (edges > MOST_EDGES) {
            throw words.error("a mesh's polygons may have " + Decimals.count(MOST_EDGES)
                    + " corners in all, and pass that here.");
        }
        Arrays.setAll(corners, i -> words.whole("a vertex of " + name, base, base + vertexCount - 1) - base);
        int[] neighbours = new int[corners.length];
        // In version 3, a negative neighbour is one that cannot be walked to.
        Arrays.setAll(
                neighbours,
                i -> Math.max(
                        Polygons.NONE,
                        words.whole("a neighbour of " + name, base == 0 ? -1 : -faceCount, base + faceCount - 1)
                                - base));
        return new Faces.Face(line, open, corners, neighbours);
    }

    /** In version 3, so a polygon's number is one more than a router knows it by. */
    public static String write(Polygons polygons) {
        Map<Point, Integer> vertices = new LinkedHashMap<>();
        StringBuilder faces = new StringBuilder();
        for (int polygon = 0; polygon < polygons.size(); polygon++) {
            List<Point> corners = polygons.corners(polygon);
            faces.append("1 ").append(corners.size());
            corners.forEach(corner ->
                    faces.append(' ').append(vertices.computeIfAbsent(corner, any -> vertices.size() + 1)));
            for (int edge = polygons.firstEdge(polygon); edge < polygons.endEdge(polygon); edge++) {
                faces.append(' ').append(polygons.across(polygons.previous(edge)) + 1);
            }
            faces.append('\n');
        }
        StringBuilder text = new StringBuilder("mesh\n3\n" + vertices.size() + " " + polygons.size() + "\n");
        vertices.keySet()
                .forEach(vertex ->
                        text.append(vertex.x()).append(' ').append(vertex.y()).append('\n'));
        return text.append(faces).toString();
    }
}
