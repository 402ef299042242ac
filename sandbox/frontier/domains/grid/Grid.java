package frontier.domains.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import frontier.space.Moves;
import frontier.space.Polygons;
import frontier.space.Side;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A map under one set of movement rules. A cell's number is {@code y * width + x}. */
public final class Grid {

    // In the order of the Alberta assignment. Direction 7 - d is the opposite of direction d.
    private static final int[] DX = {-1, -1, -1, 0, 0, 1, 1, 1};
    private static final int[] DY = {-1, 0, 1, -1, 1, -1, 0, 1};
    private static final List<String> ACTIONS =
            List.of("NorthWest", "West", "SouthWest", "North", "South", "NorthEast", "East", "SouthEast");
    private static final int DIAGONAL_DIRECTIONS = 0b10100101;

    private static final byte BLOCKED = 0;
    private static final byte LAND = 1;
    private static final byte WATER = 2;

    /** The sets of directions that a cell can have. */
    private static final int PATTERNS = 256;

    /** By side and pattern, where its moves begin in {@link #byExits}. */
    private static final int[] FIRST_MOVE = new int[2 * PATTERNS + 1];

    static {
        Arrays.setAll(FIRST_MOVE, i -> i == 0 ? 0 : FIRST_MOVE[i - 1] + Integer.bitCount((i - 1) % PATTERNS));
    }

    /** A smaller map is searched before a table of moves has paid for itself. */
    private static final int LEAST_CELLS_FOR_A_TABLE = 4096;

    private final int width;
    private final int height;
    private final String symbols;
    private final Movement rules;
    private final byte[] medium = new byte[128];
    /** By symbol and direction. */
    private final double[] costInto = new double[128 * 8];

    private final byte[] terrain;
    private final double rowsPerCell;
    private final int[] offsets = new int[8];
    private final double leastStraight;
    private final double leastDiagonal;
    private final double leastForAUnit;

    /** For each cell, a bit for each direction that can be taken. Every move can also be made in reverse. */
    private final byte[] exits;

    /** The moves out of cell 0 for every pattern of exits. Null unless all the open terrain costs the same. */
    private final @Nullable Moves byExits;

    /** Made when a route task first needs it. */
    private @Nullable Polygons ground;

    /** Makes a grid from its ASCII symbols, row by row. */
    public Grid(int width, String symbols, Movement rules) {
        this.width = width;
        this.height = symbols.length() / width;
        this.symbols = symbols;
        this.rules = rules;
        terrain = symbols.getBytes(ISO_8859_1);
        rowsPerCell = 1.0 / width;
        rules.terrain().forEach((symbol, factor) -> {
            medium[symbol] = symbol == Movement.WATER ? WATER : LAND;
            for (int direction = 0; direction < 8; direction++) {
                costInto[8 * symbol + direction] =
                        Movement.exact(isDiagonal(direction) ? factor * rules.diagonalCost() : factor);
            }
        });
        NavigableMap<Double, Character> factors = new TreeMap<>();
        rules.terrain().forEach((symbol, factor) -> {
            if (symbols.indexOf(symbol) >= 0) {
                factors.put(factor, symbol);
            }
        });
        double leastFactor = factors.isEmpty() ? 1 : factors.firstKey();
        leastStraight = Movement.exact(leastFactor);
        leastDiagonal = Movement.exact(leastFactor * rules.diagonalCost());
        // The two are rounded apart, which can leave a diagonal of the square root of 2 a hair cheaper for its length.
        leastForAUnit = rules.diagonals() && rules.diagonalCost() > 1
                ? Math.min(leastStraight, leastDiagonal / Math.sqrt(2))
                : leastStraight;
        Arrays.setAll(offsets, direction -> DY[direction] * width + DX[direction]);
        byExits = factors.size() == 1 && terrain.length >= LEAST_CELLS_FOR_A_TABLE
                ? tableOfMoves(factors.firstEntry().getValue())
                : null;
        exits = new byte[symbols.length()];
        for (int cell = 0; cell < exits.length; cell++) {
            if (isOpen(cell)) {
                exits[cell] = exitsOf(cell % width, cell / width);
            }
        }
    }

    private byte exitsOf(int x, int y) {
        byte here = mediumAt(x, y);
        int open = 0;
        for (int direction = 0; direction < 8; direction++) {
            int toX = x + DX[direction];
            int toY = y + DY[direction];
            boolean allowed = !isDiagonal(direction)
                    || (rules.diagonals()
                            && (rules.cutCorners() || (mediumAt(toX, y) == here && mediumAt(x, toY) == here)));
            if (allowed && mediumAt(toX, toY) == here) {
                open |= 1 << direction;
            }
        }
        return (byte) open;
    }

    private static boolean isDiagonal(int direction) {
        return (DIAGONAL_DIRECTIONS >> direction & 1) != 0;
    }

    private byte mediumAt(int x, int y) {
        return contains(x, y) ? medium[terrain[cell(x, y)]] : BLOCKED;
    }

    void expand(Side side, int cell, Moves out) {
        int open = exits[cell] & 0xFF;
        if (byExits == null) {
            out.clear(ACTIONS);
            addMoves(side, cell, open, entered -> terrain[entered], out);
        } else {
            int pattern = PATTERNS * side.ordinal() + open;
            out.show(byExits, FIRST_MOVE[pattern], FIRST_MOVE[pattern + 1], cell);
        }
    }

    private void addMoves(Side side, int cell, int directions, IntUnaryOperator symbolAt, Moves out) {
        boolean forward = side == Side.FORWARD;
        for (int open = directions; open != 0; open &= open - 1) {
            int direction = Integer.numberOfTrailingZeros(open);
            int neighbour = cell + offsets[direction];
            out.add(
                    neighbour,
                    forward ? direction : 7 - direction,
                    costInto[8 * symbolAt.applyAsInt(forward ? neighbour : cell) + direction]);
        }
    }

    private Moves tableOfMoves(char symbol) {
        Moves table = new Moves();
        table.clear(ACTIONS);
        for (Side side : Side.values()) {
            for (int open = 0; open < PATTERNS; open++) {
                addMoves(side, 0, open, any -> symbol, table);
            }
        }
        return table;
    }

    /** As {@code cell / width}, which is several times slower. */
    int row(int cell) {
        return (int) ((cell + 0.5) * rowsPerCell);
    }

    /** The cost of the cheapest straight move that the map's terrain allows. */
    double leastStraight() {
        return leastStraight;
    }

    double leastDiagonal() {
        return leastDiagonal;
    }

    /** What a unit of length costs on the cheapest terrain. */
    double leastForAUnit() {
        return leastForAUnit;
    }

    /** The open cells, as the ground that a route may cross. */
    public synchronized Polygons ground() {
        if (ground == null) {
            ground = Rectangles.of(this);
        }
        return ground;
    }

    synchronized long heapBytes() {
        return 3L * terrain.length + 9000 + (byExits == null ? 0 : 33_000) + (ground == null ? 0 : ground.heapBytes());
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public boolean isOpen(int cell) {
        return medium[terrain[cell]] != BLOCKED;
    }

    public int cell(int x, int y) {
        return y * width + x;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public String symbols() {
        return symbols;
    }

    public Movement rules() {
        return rules;
    }
}
