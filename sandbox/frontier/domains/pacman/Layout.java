package frontier.domains.pacman;

import frontier.api.Cell;
import frontier.api.Maze;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.Collectors;

/**
 * A Pacman maze. A cell's number is {@code y * width + x}, with y counted from the bottom.
 *
 * @param walls {@code %} or a space for each cell
 * @param origin where Pacman begins
 * @param targets what he has to reach, by x and then y: the dots, the corners, or the one target
 */
public record Layout(int width, String walls, int origin, List<Integer> targets) implements Maze {
    /** In Berkeley's order. Direction d ^ 1 is the opposite of direction d. */
    public static final List<String> ACTIONS = List.of("North", "South", "East", "West");

    public static final char WALL = '%';

    public Layout {
        targets = List.copyOf(targets);
    }

    @Override
    public int height() {
        return walls.length() / width;
    }

    /** All that is outside the maze is wall. */
    @Override
    public boolean isWall(Cell cell) {
        return cell.x() < 0
                || cell.x() >= width
                || cell.y() < 0
                || cell.y() >= height()
                || walls.charAt(cell.y() * width + cell.x()) == WALL;
    }

    @Override
    public Cell start() {
        return cell(origin);
    }

    @Override
    public List<Cell> food() {
        return targets.stream().map(this::cell).collect(Collectors.toCollection(ArrayList::new));
    }

    public Cell cell(int number) {
        return new Cell(number % width, number / width);
    }

    /** The open cell beside another, in one of the directions of {@link #ACTIONS}, or -1. */
    public int beside(int cell, int direction) {
        int x = cell % width + (direction == 2 ? 1 : direction == 3 ? -1 : 0);
        int y = cell / width + (direction == 0 ? 1 : direction == 1 ? -1 : 0);
        return isWall(new Cell(x, y)) ? -1 : y * width + x;
    }

    public int manhattan(int from, int to) {
        return Math.abs(from % width - to % width) + Math.abs(from / width - to / width);
    }

    /** The number of moves from a cell to every other. One that cannot be reached is further than any that can. */
    public int[] distancesFrom(int source) {
        int[] distances = new int[walls.length()];
        Arrays.fill(distances, distances.length);
        distances[source] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(source));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int direction = 0; direction < 4; direction++) {
                int next = beside(cell, direction);
                if (next >= 0 && distances[next] == distances.length) {
                    distances[next] = distances[cell] + 1;
                    queue.add(next);
                }
            }
        }
        return distances;
    }
}
