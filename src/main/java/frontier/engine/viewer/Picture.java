package frontier.engine.viewer;

import frontier.space.Definition;
import frontier.space.GraphSpace;
import frontier.space.Grid;
import frontier.space.GridSpace;
import frontier.space.Layout;
import frontier.space.Movement;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * A problem as it is drawn. A state is drawn from its <em>pose</em>: a cell's or vertex's number, followed on a Pacman
 * tour by the cells of the targets left; or a puzzle's tiles.
 */
public sealed interface Picture {
    /**
     * A grid, or a Pacman maze, whose rows count from the bottom.
     *
     * @param terrain for each cell, {@code #} if it is blocked, {@code ~} if it is water or dearer than the cheapest, or else a dot
     * @param tour whether Pacman eats each goal that he passes, and must have them all
     */
    record Cells(String kind, int width, String terrain, int start, List<Integer> goals, boolean tour)
            implements Picture {}

    record Graph(String kind, List<GraphSpace.Vertex> vertices, List<GraphSpace.Edge> edges, int start)
            implements Picture {}

    record Puzzle(String kind, int columns, List<Integer> start, List<Integer> goal) implements Picture {}

    static Picture of(Definition definition) {
        if (definition instanceof GridSpace space) {
            Grid grid = space.grid();
            return new Cells("grid", grid.width(), terrain(grid), space.start(), List.of(space.goal()), false);
        }
        if (definition instanceof PacmanDefinition pacman) {
            Layout maze = pacman.layout();
            String terrain = maze.walls().replace(Layout.WALL, '#').replace(' ', '.');
            return new Cells(
                    "maze",
                    maze.width(),
                    terrain,
                    maze.origin(),
                    maze.targets(),
                    pacman.goal().isTour());
        }
        if (definition instanceof PuzzleDefinition puzzle) {
            return new Puzzle(
                    "puzzle",
                    puzzle.goal().columns(),
                    puzzle.start().stream().boxed().toList(),
                    puzzle.goal().stream().boxed().toList());
        }
        GraphSpace graph = (GraphSpace) definition;
        return new Graph("graph", graph.vertices(), graph.edges(), graph.start());
    }

    private static String terrain(Grid grid) {
        Map<Character, Double> factors = grid.rules().terrain();
        double least = Collections.min(factors.values());
        StringBuilder terrain = new StringBuilder();
        for (char symbol : grid.symbols().toCharArray()) {
            Double factor = factors.get(symbol);
            terrain.append(factor == null ? '#' : symbol == Movement.WATER || factor > least ? '~' : '.');
        }
        return terrain.toString();
    }
}
