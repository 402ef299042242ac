package frontier.tools;

import frontier.api.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Draws the maps and meshes of the movement set from fixed seeds. To write them again:
 *
 * <pre>mvn test-compile dependency:build-classpath -Dmdep.outputFile=target/test.classpath
 * java -cp "target/classes:target/test-classes:$(cat target/test.classpath)" frontier.tools.MovementGenerator problems/movement</pre>
 */
public final class MovementGenerator {
    private MovementGenerator() {}

    public static void main(String[] args) throws IOException {
        for (Map.Entry<String, String> file : files().entrySet()) {
            Files.writeString(Path.of(args[0], file.getKey()), file.getValue());
        }
    }

    static Map<String, String> files() {
        return Map.of(
                "ruins.map", ruins(new Random(3)),
                "woods.map", woods(new Random(5)),
                "yard.mesh", Meshes.file(2, Meshes.triangles(buildings(new Random(2), 2, 1))),
                "town.mesh",
                        Meshes.file(3, Meshes.merged(Meshes.triangles(withIsland(buildings(new Random(7), 9, 6))))));
    }

    /** Broken walls, half of them diagonal, and a sealed vault at the top right. */
    private static String ruins(Random random) {
        char[][] cells = blank(64, 44);
        int[][] directions = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
        for (int wall = 0; wall < 44; wall++) {
            int[] step = directions[wall % directions.length];
            int x = random.nextInt(64);
            int y = random.nextInt(44);
            for (int left = 5 + random.nextInt(8); left > 0; left--) {
                block(cells, x + left * step[0], y + left * step[1], '@');
            }
        }
        for (int i = 0; i < 5; i++) {
            block(cells, 59 + i, i, '@');
        }
        return map(cells);
    }

    /** Round thickets and single trees. */
    private static String woods(Random random) {
        char[][] cells = blank(128, 96);
        for (int thicket = 0; thicket < 420; thicket++) {
            int x = random.nextInt(128);
            int y = random.nextInt(96);
            int reach = thicket % 3 == 0 ? 2 + random.nextInt(12) : random.nextInt(2);
            for (int dy = -4; dy <= 4; dy++) {
                for (int dx = -4; dx <= 4; dx++) {
                    if (dx * dx + dy * dy <= reach) {
                        block(cells, x + dx, y + dy, 'T');
                    }
                }
            }
        }
        return map(cells);
    }

    private static char[][] blank(int width, int height) {
        return Stream.generate(() -> ".".repeat(width).toCharArray())
                .limit(height)
                .toArray(char[][]::new);
    }

    private static void block(char[][] cells, int x, int y, char symbol) {
        if (y >= 0 && y < cells.length && x >= 0 && x < cells[y].length) {
            cells[y][x] = symbol;
        }
    }

    private static String map(char[][] cells) {
        return Stream.of(cells)
                .map(String::new)
                .collect(Collectors.joining(
                        "\n", "type octile\nheight " + cells.length + "\nwidth " + cells[0].length + "\nmap\n", "\n"));
    }

    /** Open ground with a crooked building on each plot of 20 by 20. Every corner is at whole numbers. */
    private static Geometry buildings(Random random, int columns, int rows) {
        int[][] compass = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
        Geometry ground = Meshes.SHAPES.toGeometry(new Envelope(0, 20 * columns + 4, 0, 20 * rows + 4));
        for (int plot = 0; plot < columns * rows; plot++) {
            List<Point> corners = new ArrayList<>();
            for (int i = 0; i < compass.length; i++) {
                int reach = 4 + random.nextInt(6);
                if (i % 2 == 1 || random.nextInt(3) == 0) {
                    corners.add(new Point(
                            12 + 20 * (plot % columns) + reach * compass[i][0],
                            12 + 20 * Math.floorDiv(plot, columns) + reach * compass[i][1]));
                }
            }
            ground = ground.difference(Meshes.shape(corners));
        }
        return ground;
    }

    private static Geometry withIsland(Geometry town) {
        return town.union(
                Meshes.shape(List.of(new Point(188, 50), new Point(198, 54), new Point(196, 72), new Point(189, 68))));
    }
}
