package frontier.testing;

import java.util.Map;

/** Builds heuristics around the body of an {@code estimate} method, with the helpers that students write. */
public final class Heuristics {
    private Heuristics() {}

    /** The body sees {@code at}, {@code food} and {@code maze}. */
    public static Map<String, byte[]> pacman(String name, String body) {
        return Java.compile(Map.of(name + ".java", """
                import frontier.api.*; import java.util.*;
                public class %s implements PacmanHeuristic {
                    Maze maze; boolean ended; Map<List<Cell>, Integer> known = new HashMap<>();
                    public void prepare(Maze maze) { this.maze = maze; }
                    public double estimate(Cell at, List<Cell> food) { %s }
                    int manhattan(Cell a, Cell b) { return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()); }
                    int bfs(Cell from, Cell to) {
                        Map<Cell, Integer> seen = new HashMap<>(Map.of(from, 0));
                        for (Deque<Cell> open = new ArrayDeque<>(List.of(from)); !seen.containsKey(to); ) {
                            Cell c = open.remove();
                            for (Cell n : List.of(new Cell(c.x() + 1, c.y()), new Cell(c.x() - 1, c.y()), new Cell(c.x(), c.y() + 1), new Cell(c.x(), c.y() - 1)))
                                if (!maze.isWall(n) && seen.putIfAbsent(n, seen.get(c) + 1) == null) open.add(n);
                        }
                        return seen.get(to);
                    }
                    int cached(Cell a, Cell b) { return known.computeIfAbsent(List.of(a, b), k -> bfs(a, b)); }
                    int nearestPlusTree(Cell at, List<Cell> food) {
                        int total = food.stream().mapToInt(dot -> cached(at, dot)).min().orElse(0);
                        Map<Cell, Integer> reach = new HashMap<>();
                        for (Cell dot : food) reach.put(dot, reach.isEmpty() ? 0 : 9999);
                        while (!reach.isEmpty()) {
                            Cell next = Collections.min(reach.entrySet(), Map.Entry.comparingByValue()).getKey();
                            total += reach.remove(next);
                            reach.replaceAll((dot, d) -> Math.min(d, cached(next, dot)));
                        }
                        return total;
                    }
                }""".formatted(name, body)));
    }

    /** The body sees {@code board}, {@code goal} and {@code home}, which is each tile's row and column in the goal. */
    public static Map<String, byte[]> puzzle(String name, String body) {
        return Java.compile(Map.of(name + ".java", """
                import frontier.api.*; import java.util.*;
                public class %s implements PuzzleHeuristic {
                    int[][] home = new int[128][]; boolean ended;
                    public void prepare(Board goal) {
                        for (int r = 0; r < goal.rows(); r++) for (int c = 0; c < goal.columns(); c++) home[goal.tile(r, c)] = new int[] {r, c};
                    }
                    public double estimate(Board board, Board goal) { %s }
                    int manhattan(Board b) {
                        int sum = 0;
                        for (int r = 0; r < b.rows(); r++) for (int c = 0; c < b.columns(); c++)
                            if (b.tile(r, c) != 0) sum += Math.abs(r - home[b.tile(r, c)][0]) + Math.abs(c - home[b.tile(r, c)][1]);
                        return sum;
                    }
                }""".formatted(name, body)));
    }

    /** The body sees {@code dx} and {@code dy}, as well as {@code from} and {@code goal}. */
    public static Map<String, byte[]> grid(String name, String body) {
        return Java.compile(Map.of(name + ".java", """
                import frontier.api.*;
                public class %s implements GridHeuristic {
                    public double estimate(Cell from, Cell goal) { int dx = Math.abs(from.x() - goal.x()), dy = Math.abs(from.y() - goal.y()); %s }
                }""".formatted(name, body)));
    }
}
