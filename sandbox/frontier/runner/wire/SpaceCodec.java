package frontier.runner.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import frontier.domain.GraphSpace;
import frontier.domain.Grid;
import frontier.domain.GridEstimate;
import frontier.domain.GridRules;
import frontier.domain.GridSpace;
import frontier.domain.Space;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes or reads the problems of one stream. Consecutive instances on one grid send it once. */
final class SpaceCodec {
    private static final int GRID = 1;
    private static final int GRAPH = 2;

    private @Nullable Grid lastGrid;

    void write(Space space, DataOutputStream out) throws IOException {
        if (space instanceof GridSpace grid) {
            out.write(GRID);
            writeGrid(grid.grid(), out);
            out.writeInt(grid.start());
            out.writeInt(grid.goal());
            out.write(grid.heuristic().ordinal());
        } else {
            out.write(GRAPH);
            writeGraph((GraphSpace) space, out);
        }
    }

    Space read(DataInputStream in) throws IOException {
        return in.read() == GRID
                ? new GridSpace(readGrid(in), in.readInt(), in.readInt(), GridEstimate.values()[in.read()])
                : readGraph(in);
    }

    private void writeGrid(Grid grid, DataOutputStream out) throws IOException {
        boolean known = grid.equals(lastGrid);
        out.writeBoolean(known);
        if (known) {
            return;
        }
        lastGrid = grid;
        GridRules rules = grid.rules();
        out.writeInt(grid.width());
        out.writeInt(grid.symbols().length());
        out.write(grid.symbols().getBytes(ISO_8859_1));
        out.writeInt(rules.terrain().size());
        for (Map.Entry<Character, Double> terrain : rules.terrain().entrySet()) {
            out.writeChar(terrain.getKey());
            out.writeDouble(terrain.getValue());
        }
        out.writeBoolean(rules.diagonals());
        out.writeDouble(rules.diagonalCost());
        out.writeBoolean(rules.cutCorners());
    }

    private Grid readGrid(DataInputStream in) throws IOException {
        if (!in.readBoolean()) {
            int width = in.readInt();
            String symbols = new String(in.readNBytes(in.readInt()), ISO_8859_1);
            Map<Character, Double> terrain = new HashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                terrain.put(in.readChar(), in.readDouble());
            }
            GridRules rules = new GridRules(in.readBoolean(), in.readDouble(), in.readBoolean(), terrain);
            lastGrid = new Grid(width, symbols, rules);
        }
        return requireNonNull(lastGrid);
    }

    private static void writeGraph(GraphSpace graph, DataOutputStream out) throws IOException {
        out.writeInt(graph.vertices().size());
        for (GraphSpace.Vertex vertex : graph.vertices()) {
            out.writeUTF(vertex.name());
            out.writeBoolean(vertex.goal());
            out.writeDouble(vertex.toGoal());
            out.writeDouble(vertex.toStart());
        }
        out.writeInt(graph.edges().size());
        for (GraphSpace.Edge edge : graph.edges()) {
            out.writeInt(edge.from());
            out.writeInt(edge.to());
            out.writeDouble(edge.cost());
        }
        out.writeInt(graph.start());
    }

    private static GraphSpace readGraph(DataInputStream in) throws IOException {
        List<GraphSpace.Vertex> vertices = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            vertices.add(new GraphSpace.Vertex(in.readUTF(), in.readBoolean(), in.readDouble(), in.readDouble()));
        }
        List<GraphSpace.Edge> edges = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            edges.add(new GraphSpace.Edge(in.readInt(), in.readInt(), in.readDouble()));
        }
        return new GraphSpace(vertices, edges, in.readInt());
    }
}
