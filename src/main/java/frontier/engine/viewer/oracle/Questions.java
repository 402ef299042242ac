package frontier.engine.viewer.oracle;

import frontier.api.Cell;
import frontier.common.BadFileException;
import frontier.engine.problemset.TilesParser;
import frontier.space.Definition;
import frontier.space.GraphSpace;
import frontier.space.Grid;
import frontier.space.GridSpace;
import frontier.space.Layout;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import frontier.space.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a question as a problem that starts at the state asked about. */
final class Questions {
    private static final Pattern CELL = Pattern.compile("\\(?\\s*(-?\\d{1,6})\\s*[, ]\\s*(-?\\d{1,6})\\s*\\)?[\\s,;]*");
    private static final int MOST_CHARACTERS = 6000;

    private Questions() {}

    /** Throws {@link BadFileException} for a question that names no state of the instance. */
    static Definition read(Definition instance, Question question) {
        if (StringUtils.length(question.state()) + StringUtils.length(question.goal()) > MOST_CHARACTERS) {
            throw new BadFileException("The question", "it is longer than " + MOST_CHARACTERS + " characters.");
        }
        if (instance instanceof GridSpace space) {
            Grid grid = space.grid();
            Floor floor = new Floor(grid.width(), grid.height(), grid::isOpen);
            return new GridSpace(
                    grid,
                    floor.one("Cell", question.state(), space.start()),
                    floor.one("Goal", question.goal(), space.goal()),
                    space.heuristic());
        }
        if (instance instanceof PacmanDefinition pacman) {
            return maze(pacman, question);
        }
        return instance instanceof PuzzleDefinition puzzle
                ? puzzle(puzzle, question)
                : graph((GraphSpace) instance, question);
    }

    private static Definition maze(PacmanDefinition pacman, Question question) {
        Layout maze = pacman.layout();
        Floor floor = new Floor(maze.width(), maze.height(), cell -> !maze.isWall(maze.cell(cell)));
        int position = floor.one("Pacman", question.state(), maze.origin());
        List<Integer> targets = maze.targets();
        if (pacman.goal().isTour() && question.goal() != null) {
            List<Integer> left = floor.all("Targets left", question.goal());
            for (int cell : left) {
                if (!targets.contains(cell)) {
                    throw new BadFileException("Targets left", "this maze has no target at " + maze.cell(cell) + ".");
                }
            }
            targets = targets.stream().filter(left::contains).toList();
        }
        return new PacmanDefinition(
                new Layout(maze.width(), maze.walls(), position, targets),
                pacman.goal(),
                pacman.cost(),
                pacman.heuristic());
    }

    private static Definition puzzle(PuzzleDefinition puzzle, Question question) {
        Tiles start = board("Board", question.state(), puzzle.start());
        Tiles goal = board("Goal", question.goal(), puzzle.goal());
        if (start.rows() != goal.rows() || start.columns() != goal.columns()) {
            throw new BadFileException(
                    "Goal",
                    "it is " + goal.rows() + " by " + goal.columns() + ", but the board is " + start.rows() + " by "
                            + start.columns() + ". Part the rows with /.");
        }
        if (!Arrays.equals(
                start.stream().sorted().toArray(), goal.stream().sorted().toArray())) {
            throw new BadFileException("Goal", "it must have the same tiles as the board.");
        }
        return new PuzzleDefinition(start, goal, puzzle.heuristic());
    }

    private static Tiles board(String field, @Nullable String text, Tiles otherwise) {
        return text == null ? otherwise : TilesParser.read(field, text.replace("\r", ""), 0);
    }

    private static Definition graph(GraphSpace graph, Question question) {
        if (question.state() == null) {
            return graph;
        }
        String name = question.state().strip();
        int vertex = IntStream.range(0, graph.size())
                .filter(state -> graph.describe(state).equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new BadFileException("State", "this graph has no state " + BadFileException.quote(name) + "."));
        return new GraphSpace(graph.vertices(), graph.edges(), vertex);
    }

    /** Reads the open cells of a grid or maze. */
    private record Floor(int width, int height, IntPredicate isOpen) {
        int one(String field, @Nullable String text, int otherwise) {
            if (text == null) {
                return otherwise;
            }
            List<Integer> cells = all(field, text);
            if (cells.size() != 1) {
                throw new BadFileException(field, "give one cell, such as (3, 4).");
            }
            return cells.get(0);
        }

        List<Integer> all(String field, String typed) {
            String text = StringUtils.normalizeSpace(typed);
            List<Integer> cells = new ArrayList<>();
            Matcher cell = CELL.matcher(text);
            for (int at = 0; at < text.length(); at = cell.end()) {
                if (!cell.region(at, text.length()).lookingAt()) {
                    throw new BadFileException(
                            field,
                            BadFileException.quote(text.substring(at))
                                    + " is not a cell. Write x and y, as in (3, 4).");
                }
                cells.add(number(field, new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)))));
            }
            return cells;
        }

        private int number(String field, Cell cell) {
            if (cell.x() < 0 || cell.x() >= width || cell.y() < 0 || cell.y() >= height) {
                throw new BadFileException(
                        field,
                        cell + " is outside the map, where x is 0 to " + (width - 1) + " and y is 0 to " + (height - 1)
                                + ".");
            }
            int number = cell.y() * width + cell.x();
            if (!isOpen.test(number)) {
                throw new BadFileException(field, cell + " is a wall.");
            }
            return number;
        }
    }
}
