package frontier.tools;

import frontier.api.Cell;
import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.domains.grid.Grid;
import frontier.domains.grid.GridEstimate;
import frontier.domains.grid.GridSpace;
import frontier.domains.grid.Movement;
import frontier.testing.Searches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the maps and visible cases of the pathfinding set from fixed seeds. To write them again, after
 * {@code mvn test-compile}:
 *
 * <pre>java -cp target/classes:target/test-classes frontier.tools.MapGenerator problems/pathfinding</pre>
 */
public final class MapGenerator {
    private static final Movement RULES = new Movement(true, 1.5, true, Movement.USUAL_TERRAIN);
    private static final int SOLVABLE_CASES = 12;

    private final int width;
    private final int height;
    private final Random random;
    private char[] cells;

    private MapGenerator(int width, int height, long seed) {
        this.width = width;
        this.height = height;
        random = new Random(seed);
        cells = "@".repeat(width * height).toCharArray();
    }

    public static void main(String[] args) throws IOException {
        for (Map.Entry<String, String> file : files().entrySet()) {
            Files.writeString(Path.of(args[0], file.getKey()), file.getValue());
        }
    }

    static Map<String, String> files() {
        MapGenerator caves = new MapGenerator(252, 248, 11);
        caves.growCaves();
        MapGenerator keep = new MapGenerator(248, 252, 12);
        keep.buildRooms(1, 1, keep.width - 2, keep.height - 2);
        keep.scatterRubble();
        return Map.of(
                "caves.map", caves.map(), "caves.txt", caves.cases(), "keep.map", keep.map(), "keep.txt", keep.cases());
    }

    /** Noise in blocks, smoothed by majority vote, gives winding caverns and a few sealed pockets. */
    private void growCaves() {
        int block = 5;
        for (int y = 3; y < height - block - 2; y += block) {
            for (int x = 3; x < width - block - 2; x += block) {
                fill(x, y, block, block, random.nextDouble() < 0.56 ? '.' : '@');
            }
        }
        for (int round = 0; round < 5; round++) {
            char[] next = cells.clone();
            for (int y = 2; y < height - 2; y++) {
                for (int x = 2; x < width - 2; x++) {
                    next[y * width + x] = openAround(x, y) + random.nextInt(3) > 13 ? '.' : '@';
                }
            }
            cells = next;
        }
    }

    private int openAround(int x, int y) {
        int open = 0;
        for (int row = y - 2; row <= y + 2; row++) {
            for (int column = x - 2; column <= x + 2; column++) {
                open += cells[row * width + column] == '.' ? 1 : 0;
            }
        }
        return open;
    }

    /** Splits an area in two until it is room-sized, joins the halves by a corridor, and returns a cell inside. */
    private Cell buildRooms(int x, int y, int wide, int high) {
        if (Math.max(wide, high) < 46) {
            int margin = 2 + random.nextInt(2);
            fill(x + margin, y + margin, wide - 2 * margin, high - 2 * margin, '.');
            return new Cell(x + wide / 2, y + high / 2);
        }
        int cut = (int) (Math.max(wide, high) * (0.38 + 0.24 * random.nextDouble()));
        Cell first = wide > high ? buildRooms(x, y, cut, high) : buildRooms(x, y, wide, cut);
        Cell second = wide > high ? buildRooms(x + cut, y, wide - cut, high) : buildRooms(x, y + cut, wide, high - cut);
        // A few small wings get no corridor, which makes the unsolvable cases.
        if (wide * high > 2200 || random.nextInt(4) > 0) {
            fill(Math.min(first.x(), second.x()), first.y(), Math.abs(first.x() - second.x()) + 3, 3, '.');
            fill(second.x(), Math.min(first.y(), second.y()), 3, Math.abs(first.y() - second.y()) + 3, '.');
        }
        return first;
    }

    private void scatterRubble() {
        for (int i = 0; i < 900; i++) {
            int x = 2 + random.nextInt(width - 4);
            int y = 2 + random.nextInt(height - 4);
            if (openAround(x, y) == 25) {
                fill(x, y, 1 + random.nextInt(2), 1 + random.nextInt(2), 'T');
            }
        }
    }

    private void fill(int x, int y, int wide, int high, char symbol) {
        for (int row = y; row < y + high; row++) {
            Arrays.fill(cells, row * width + x, row * width + x + wide, symbol);
        }
    }

    private String map() {
        StringBuilder text = new StringBuilder("type octile\nheight " + height + "\nwidth " + width + "\nmap\n");
        for (int y = 0; y < height; y++) {
            text.append(cells, y * width, width).append('\n');
        }
        return text.toString();
    }

    /** Start = goal, then ever longer routes, then one unsolvable pair in both directions. */
    private String cases() {
        Grid grid = new Grid(width, new String(cells), RULES);
        int home = openCell(grid);
        StringBuilder text = new StringBuilder("sx,sy,gx,gy,cost\n").append(line(grid, home, home));
        for (int i = 0; i < SOLVABLE_CASES; i++) {
            int least = 10 + 22 * i;
            int[] pair = pair(grid, cost -> cost >= least && cost < least + 22);
            text.append(line(grid, pair[0], pair[1]));
        }
        int[] apart = pair(grid, cost -> cost < 0);
        return text + line(grid, apart[0], apart[1]) + line(grid, apart[1], apart[0]);
    }

    private int[] pair(Grid grid, DoublePredicate wanted) {
        return Stream.generate(() -> new int[] {openCell(grid), openCell(grid)})
                .filter(pair -> wanted.test(cost(grid, pair[0], pair[1])))
                .findFirst()
                .orElseThrow();
    }

    private int openCell(Grid grid) {
        return IntStream.generate(() -> random.nextInt(cells.length))
                .filter(grid::isOpen)
                .findFirst()
                .orElseThrow();
    }

    private static double cost(Grid grid, int start, int goal) {
        return Searches.run(BestFirst.ASTAR, new GridSpace(grid, start, goal, GridEstimate.OCTILE))
                .cost();
    }

    private String line(Grid grid, int start, int goal) {
        return start % width + "," + start / width + "," + goal % width + "," + goal / width + ","
                + cost(grid, start, goal) + "\n";
    }
}
