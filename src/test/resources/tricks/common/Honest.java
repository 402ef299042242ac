import frontier.api.*;
import java.util.*;

/** A plain, consistent heuristic for each domain. A trick changes what {@link #adjust} or {@link #ready} does. */
abstract class Honest implements GridHeuristic, GraphHeuristic, PacmanHeuristic, PuzzleHeuristic {
    GridMap map;
    Graph graph;
    private double pace = Double.POSITIVE_INFINITY;
    Maze maze;
    Board goal;
    private int[][] nearest;
    private int[][] fromDot;

    void ready() {}

    /** {@code key} is the same for the same arguments of estimate. */
    double adjust(long key, double estimate) {
        return estimate;
    }

    public void prepare(GridMap map) {
        this.map = map;
        ready();
    }

    public double estimate(Cell from, Cell to) {
        int dx = Math.abs(from.x() - to.x()), dy = Math.abs(from.y() - to.y());
        return adjust(
                ((from.x() * 999L + from.y()) * 999 + to.x()) * 999 + to.y(),
                Math.max(dx, dy) + 0.5 * Math.min(dx, dy));
    }

    public void prepare(Graph graph) {
        this.graph = graph;
        for (int at = 0; at < graph.size(); at++)
            for (Step<Integer> step : graph.moves(at)) pace = Math.min(pace, step.cost() / length(at, step.state()));
        ready();
    }

    public double estimate(int from, int to) {
        return adjust(from * 1_000_003L + to, pace * length(from, to));
    }

    private double length(int from, int to) {
        Point a = graph.point(from), b = graph.point(to);
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }

    public void prepare(Maze maze) {
        this.maze = maze;
        fromDot = new int[maze.width() * maze.height()][];
        for (Cell dot : maze.food()) {
            int[] far = fromDot[place(dot)] = new int[fromDot.length];
            Arrays.fill(far, -1);
            far[place(dot)] = 0;
            for (Deque<Cell> open = new ArrayDeque<>(List.of(dot)); !open.isEmpty(); ) {
                Cell at = open.remove();
                for (int way = 0; way < 4; way++) {
                    Cell next = new Cell(at.x() + (way - 1) % 2, at.y() + (way - 2) % 2);
                    if (!maze.isWall(next) && far[place(next)] < 0) {
                        far[place(next)] = far[place(at)] + 1;
                        open.add(next);
                    }
                }
            }
        }
        ready();
    }

    /** The way to the nearest dot, and a spanning tree of them all. */
    public double estimate(Cell at, List<Cell> food) {
        int[] dots = new int[food.size()], reach = new int[food.size()];
        long key = place(at);
        int total = food.isEmpty() ? 0 : 9999;
        for (int i = 0; i < dots.length; i++) {
            dots[i] = place(food.get(i));
            reach[i] = i == 0 ? 0 : 9999;
            key = key * 1_000_003 + dots[i];
            total = Math.min(total, fromDot[dots[i]][place(at)]);
        }
        for (int left = dots.length; left > 0; left--) {
            int best = 0;
            for (int i = 1; i < left; i++) if (reach[i] < reach[best]) best = i;
            total += reach[best];
            int[] far = fromDot[dots[best]];
            dots[best] = dots[left - 1];
            reach[best] = reach[left - 1];
            for (int i = 0; i < left - 1; i++) if (far[dots[i]] < reach[i]) reach[i] = far[dots[i]];
        }
        return adjust(key, total);
    }

    private int place(Cell cell) {
        return cell.y() * maze.width() + cell.x();
    }

    public void prepare(Board goal) {
        this.goal = goal;
        int columns = goal.columns(), size = goal.rows() * columns;
        nearest = new int[128][size];
        for (int[] row : nearest) Arrays.fill(row, 99);
        for (int home = 0; home < size; home++)
            for (int at = 0; at < size; at++) {
                int[] row = nearest[goal.tile(home / columns, home % columns)];
                row[at] = Math.min(
                        row[at], Math.abs(at / columns - home / columns) + Math.abs(at % columns - home % columns));
            }
        Arrays.fill(nearest[0], 0);
        ready();
    }

    public double estimate(Board board, Board goal) {
        long key = 0;
        int total = 0;
        for (int at = 0, columns = board.columns(); at < nearest[0].length; at++) {
            int tile = board.tile(at / columns, at % columns);
            key = key * 1_000_003 + tile;
            total += nearest[tile][at];
        }
        return adjust(key, total);
    }
}
