import frontier.api.Cell;
import frontier.api.Domain;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Sokoban: push every box onto a target. In a level's text # is a wall, @ the player, $ a box, . a target, * a box on a
 * target, and + the player on one. Every step of the player costs 1, whether it pushes or not.
 */
public class Sokoban implements Domain<Sokoban.State> {
    private static final Comparator<Cell> READING_ORDER =
            Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x);

    /** The four actions, by these names. (0, 0) is at the top left. */
    public enum Direction {
        Up(0, -1),
        Down(0, 1),
        Left(-1, 0),
        Right(1, 0);

        public final int dx;
        public final int dy;

        Direction(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }

        public Direction opposite() {
            return values()[ordinal() ^ 1];
        }
    }

    /** The boxes are in reading order, so that equal positions are equal states. */
    public record State(Level level, Cell player, List<Cell> boxes) {
        /** A record's own hash code would be the same for many positions. */
        @Override
        public int hashCode() {
            int hash = 101 * player.x() + player.y();
            for (int i = 0; i < boxes.size(); i++) {
                hash = 1_000_003 * hash + 101 * boxes.get(i).x() + boxes.get(i).y();
            }
            return hash;
        }

        @Override
        public String toString() {
            return "player " + player + ", boxes " + boxes;
        }
    }

    /** One level. It is the problem that a heuristic's prepare is given. */
    public static final class Level implements Problem<State> {
        /** By row and column. A wall is null. */
        private final Cell[][] floor;

        private final List<Cell> targets;
        private final State start;

        private Level(List<String> rows) {
            floor = new Cell[rows.size()]
                    [rows.stream().mapToInt(String::length).max().orElse(0)];
            List<Cell> players = new ArrayList<>();
            List<Cell> boxes = new ArrayList<>();
            List<Cell> marked = new ArrayList<>();
            for (int y = 0; y < rows.size(); y++) {
                for (int x = 0; x < rows.get(y).length(); x++) {
                    char symbol = rows.get(y).charAt(x);
                    floor[y][x] = symbol == '#' ? null : new Cell(x, y);
                    addIf("@+", symbol, floor[y][x], players);
                    addIf("$*", symbol, floor[y][x], boxes);
                    addIf(".*+", symbol, floor[y][x], marked);
                }
            }
            if (players.size() != 1 || boxes.size() != marked.size()) {
                throw new IllegalArgumentException("A level needs one player, and as many boxes as targets.");
            }
            targets = List.copyOf(marked);
            start = new State(this, players.get(0), List.copyOf(boxes));
        }

        private static void addIf(String symbols, char symbol, Cell cell, List<Cell> cells) {
            if (symbols.indexOf(symbol) >= 0) {
                cells.add(cell);
            }
        }

        public int width() {
            return floor[0].length;
        }

        public int height() {
            return floor.length;
        }

        /** In reading order. */
        public List<Cell> targets() {
            return targets;
        }

        /** The next cell in a direction, or null if that is a wall. */
        public Cell beside(Cell cell, Direction way) {
            int x = cell.x() + way.dx;
            int y = cell.y() + way.dy;
            return x < 0 || y < 0 || x >= width() || y >= height() ? null : floor[y][x];
        }

        @Override
        public State start() {
            return start;
        }

        @Override
        public boolean isGoal(State state) {
            return state.boxes.equals(targets);
        }

        @Override
        public List<Step<State>> successors(State state) {
            List<Step<State>> steps = new ArrayList<>();
            for (Direction way : Direction.values()) {
                Cell next = beside(state.player, way);
                if (next != null && !state.boxes.contains(next)) {
                    steps.add(new Step<>(new State(this, next, state.boxes), way.name(), 1));
                } else if (next != null) {
                    Cell beyond = beside(next, way);
                    if (beyond != null && !state.boxes.contains(beyond)) {
                        steps.add(new Step<>(new State(this, next, moved(state.boxes, next, beyond)), way.name(), 1));
                    }
                }
            }
            return steps;
        }
    }

    /** Some boxes after one has moved, in reading order. */
    public static List<Cell> moved(List<Cell> boxes, Cell from, Cell to) {
        List<Cell> after = new ArrayList<>(boxes);
        after.set(after.indexOf(from), to);
        after.sort(READING_ORDER);
        return List.copyOf(after);
    }

    @Override
    public Level read(String text) {
        List<String> rows = text.lines().toList();
        if (!rows.stream().allMatch(Sokoban::isRow)) {
            throw new IllegalArgumentException(
                    "Each row of a level has a wall, and only the symbols # @ + $ * . and space.");
        }
        return new Level(rows);
    }

    private static boolean isRow(String line) {
        return line.contains("#") && line.matches("[#@+$*. _-]+");
    }

    /** A title or a comment parts two levels. A row with a wrong symbol is kept, so that read can refuse it. */
    @Override
    public List<String> split(String file) {
        StringBuilder rows = new StringBuilder();
        for (String line : file.split("\n")) {
            rows.append(isRow(line) || line.strip().matches("#.*#") ? line : "").append('\n');
        }
        return Domain.super.split(rows.toString());
    }

    /** The sum of each box's Manhattan distance to its nearest target. */
    @Override
    public Heuristic<State> toGoal(Problem<State> problem) {
        return state -> {
            int sum = 0;
            for (Cell box : state.boxes) {
                int least = Integer.MAX_VALUE;
                for (Cell target : state.level.targets) {
                    least = Math.min(least, Math.abs(box.x() - target.x()) + Math.abs(box.y() - target.y()));
                }
                sum += least;
            }
            return sum;
        };
    }

    /** The text is a width, a height, a number of boxes, and of how many rooms to take the hardest, as in "8 7 3 20". */
    @Override
    public String random(String text, Random random) {
        int[] numbers = Arrays.stream(text.strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
        return draw(new SokobanRooms(this, random).make(numbers[0], numbers[1], numbers[2], numbers[3]));
    }

    @Override
    public String draw(State state) {
        List<String> rows = new ArrayList<>();
        for (Cell[] cells : state.level.floor) {
            StringBuilder row = new StringBuilder();
            for (Cell cell : cells) {
                String symbols = cell == null
                        ? "##"
                        : cell.equals(state.player) ? "@+" : state.boxes.contains(cell) ? "$*" : " .";
                row.append(symbols.charAt(cell != null && state.level.targets.contains(cell) ? 1 : 0));
            }
            rows.add(row.toString());
        }
        return String.join("\n", rows);
    }
}
