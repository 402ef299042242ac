package frontier.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import frontier.space.Definition;
import frontier.space.GraphSpace;
import frontier.space.Grid;
import frontier.space.GridEstimate;
import frontier.space.GridSpace;
import frontier.space.Layout;
import frontier.space.Movement;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import frontier.space.PuzzleEstimate;
import frontier.space.Tiles;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes or reads the problems of one stream. Consecutive instances on one grid send it once. Stored references carry
 * hashes of these bytes, so the same problems must give the same bytes in every release.
 */
public final class DefinitionCodec {
    private static final int GRID = 1;
    private static final int GRAPH = 2;
    private static final int PUZZLE = 3;
    private static final int PACMAN = 4;

    private @Nullable Grid lastGrid;

    public void write(Definition definition, DataOutputStream out) throws IOException {
        if (definition instanceof GridSpace grid) {
            out.write(GRID);
            writeGrid(grid.grid(), out);
            out.writeInt(grid.start());
            out.writeInt(grid.goal());
            out.write(grid.heuristic().ordinal());
        } else if (definition instanceof GraphSpace graph) {
            out.write(GRAPH);
            writeGraph(graph, out);
        } else if (definition instanceof PuzzleDefinition puzzle) {
            out.write(PUZZLE);
            for (Tiles board : List.of(puzzle.start(), puzzle.goal())) {
                out.writeInt(board.columns());
                writeNumbers(board.stream().toArray(), out);
            }
            out.write(puzzle.heuristic().ordinal());
        } else if (definition instanceof PacmanDefinition pacman) {
            out.write(PACMAN);
            Layout layout = pacman.layout();
            out.writeInt(layout.width());
            writeSymbols(layout.walls(), out);
            out.writeInt(layout.origin());
            writeNumbers(layout.targets().stream().mapToInt(cell -> cell).toArray(), out);
            out.write(pacman.goal().ordinal());
            out.write(pacman.cost().ordinal());
            out.write(pacman.heuristic().ordinal());
        }
    }

    Definition read(DataInputStream in) throws IOException {
        return switch (in.read()) {
            case GRID -> new GridSpace(readGrid(in), in.readInt(), in.readInt(), GridEstimate.values()[in.read()]);
            case GRAPH -> readGraph(in);
            case PUZZLE ->
                new PuzzleDefinition(
                        new Tiles(in.readInt(), readNumbers(in)),
                        new Tiles(in.readInt(), readNumbers(in)),
                        PuzzleEstimate.values()[in.read()]);
            default ->
                new PacmanDefinition(
                        new Layout(
                                in.readInt(),
                                readSymbols(in),
                                in.readInt(),
                                Arrays.stream(readNumbers(in)).boxed().toList()),
                        PacmanDefinition.Goal.values()[in.read()],
                        PacmanDefinition.Cost.values()[in.read()],
                        PacmanDefinition.Estimate.values()[in.read()]);
        };
    }

    private static void writeNumbers(int[] numbers, DataOutputStream out) throws IOException {
        out.writeInt(numbers.length);
        for (int number : numbers) {
            out.writeInt(number);
        }
    }

    private static int[] readNumbers(DataInputStream in) throws IOException {
        int[] numbers = new int[in.readInt()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.readInt();
        }
        return numbers;
    }

    private static void writeSymbols(String symbols, DataOutputStream out) throws IOException {
        out.writeInt(symbols.length());
        out.write(symbols.getBytes(ISO_8859_1));
    }

    private static String readSymbols(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), ISO_8859_1);
    }

    private void writeGrid(Grid grid, DataOutputStream out) throws IOException {
        boolean known = grid.equals(lastGrid);
        out.writeBoolean(known);
        if (known) {
            return;
        }
        lastGrid = grid;
        Movement rules = grid.rules();
        out.writeInt(grid.width());
        writeSymbols(grid.symbols(), out);
        out.writeInt(rules.terrain().size());
        for (Map.Entry<Character, Double> terrain : new TreeMap<>(rules.terrain()).entrySet()) {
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
            String symbols = readSymbols(in);
            Map<Character, Double> terrain = new HashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                terrain.put(in.readChar(), in.readDouble());
            }
            Movement rules = new Movement(in.readBoolean(), in.readDouble(), in.readBoolean(), terrain);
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
