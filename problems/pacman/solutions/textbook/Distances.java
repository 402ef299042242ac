import frontier.api.Cell;
import frontier.api.Maze;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;

/** Distances through a maze to each of its dots, from one breadth-first search a dot. */
final class Distances {
    private static final int UNREACHED = 1_000_000;

    private final Maze maze;
    private final int width;
    private final int[][] toDot;

    Distances(Maze maze) {
        this.maze = maze;
        this.width = maze.width();
        this.toDot = new int[width * maze.height()][];
        for (Cell dot : maze.food()) {
            toDot[index(dot)] = flood(dot);
        }
    }

    int between(Cell cell, Cell dot) {
        return toDot[index(dot)][index(cell)];
    }

    /** The first move of a shortest way to a dot. */
    Direction toward(Cell cell, Cell dot) {
        for (Direction direction : Direction.values()) {
            if (between(direction.from(cell), dot) < between(cell, dot)) {
                return direction;
            }
        }
        throw new IllegalArgumentException("No move from " + cell + " leads nearer to " + dot);
    }

    Cell nearest(Cell cell, List<Cell> dots) {
        return Collections.min(dots, Comparator.comparingInt(dot -> between(cell, dot)));
    }

    private int index(Cell cell) {
        return cell.y() * width + cell.x();
    }

    private int[] flood(Cell source) {
        int[] distance = new int[toDot.length];
        Arrays.fill(distance, UNREACHED);
        distance[index(source)] = 0;
        Queue<Cell> queue = new ArrayDeque<>(List.of(source));
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (Direction direction : Direction.values()) {
                Cell next = direction.from(cell);
                if (!maze.isWall(next) && distance[index(next)] == UNREACHED) {
                    distance[index(next)] = distance[index(cell)] + 1;
                    queue.add(next);
                }
            }
        }
        return distance;
    }
}
