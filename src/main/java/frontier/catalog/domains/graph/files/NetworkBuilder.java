package frontier.catalog.domains.graph.files;

import static frontier.common.Decimals.count;

import frontier.common.BadFileException;
import frontier.common.MistakeList;
import frontier.domains.graph.Arcs;
import frontier.domains.graph.Network;
import frontier.domains.graph.VertexNames;
import frontier.space.Side;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes one network from its file of arcs and its file of coordinates. Use it once. */
final class NetworkBuilder {
    /** One expansion is then never a large part of a budget, nor the oracle's answer too long to read. */
    private static final int MOST_DEGREE = 10_000;

    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Parts(VertexNames names, Arcs arcs, double[] coordinates) {}

    private final Function<String, TextFile> files;
    private final Allowance vertexAllowance;
    private final Allowance arcAllowance;
    private final MistakeList problems = new MistakeList();

    NetworkBuilder(Function<String, TextFile> files, Allowance vertexAllowance, Allowance arcAllowance) {
        this.files = files;
        this.vertexAllowance = vertexAllowance;
        this.arcAllowance = arcAllowance;
    }

    /** Throws {@link BadFileException} with the mistakes of both files. */
    Network build(String arcsPath, @Nullable String pointsPath, Ways ways) {
        Parts parts = readParts(arcsPath, pointsPath, ways);
        if (parts.arcs.size() == 0) {
            throw new BadFileException(arcsPath, 1, "there are no arcs in this file.");
        }
        Network network =
                new Network(parts.names, ways == Ways.BOTH ? parts.arcs.bothWays() : parts.arcs, parts.coordinates);
        requireNoHub(network, arcsPath);
        return network;
    }

    /** The tables that reading needs are larger than the network, and can be collected before that is made. */
    private Parts readParts(String arcsPath, @Nullable String pointsPath, Ways ways) {
        VertexTable vertices = new VertexTable(vertexAllowance);
        PointRows points = pointsPath == null ? null : readPoints(pointsPath, vertices);
        ArcRows rows = new ArcRows(arcsPath, ways, vertices, arcAllowance);
        read(arcsPath, Contents.ARCS, rows);
        problems.throwIfAny();
        List<String> names = vertices.sorted();
        int[] numbers = new int[names.size()];
        for (int vertex = 0; vertex < names.size(); vertex++) {
            numbers[vertices.find(names.get(vertex)).orElseThrow()] = vertex;
        }
        Arcs arcs = rows.arcs(numbers);
        if (points != null) {
            points.requireNoSummary(arcs, numbers);
        }
        return new Parts(VertexNames.of(names), arcs, points == null ? new double[0] : points.coordinates(numbers));
    }

    private PointRows readPoints(String path, VertexTable vertices) {
        PointRows points = new PointRows(path, vertices);
        read(path, Contents.POINTS, points);
        // Otherwise every arc at a bad row's vertex would be told as well.
        if (problems.isEmpty()) {
            vertices.close("is not in " + path + ".");
        }
        return points;
    }

    private void read(String path, Contents contents, RowHandler handler) {
        try {
            Rows.read(files.apply(path), contents, handler);
        } catch (BadFileException e) {
            problems.add(e);
        }
    }

    private static void requireNoHub(Network network, String path) {
        for (int vertex = 0; vertex < network.size(); vertex++) {
            int degree = Math.max(network.degree(Side.FORWARD, vertex), network.degree(Side.BACKWARD, vertex));
            if (degree > MOST_DEGREE) {
                throw new BadFileException(
                        path,
                        count(degree) + " arcs leave or enter the vertex "
                                + BadFileException.quote(network.names().name(vertex)) + ", and at most "
                                + count(MOST_DEGREE) + " may.");
            }
        }
    }
}
