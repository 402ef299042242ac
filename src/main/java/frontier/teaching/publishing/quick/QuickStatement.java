package frontier.teaching.publishing.quick;

import frontier.catalog.domains.grid.MoveRule;
import frontier.common.Decimals;
import frontier.domains.grid.Movement;
import frontier.engine.problemset.Algorithm;
import frontier.teaching.publishing.quick.BareFiles.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes the statement of a set that was made from bare files: the rules, the goal, and what to write.
 *
 * @param aimsAtDots whether some maze has a dot as its target, in place of the usual cell
 */
record QuickStatement(Choices choices, List<QuickTask> tasks, List<Source> sources, boolean aimsAtDots) {
    String markdown() {
        List<String> parts = new ArrayList<>(List.of("## The problems"));
        if (sources.stream().anyMatch(source -> source.kind() == FileKind.MAP)) {
            parts.add(maps());
        }
        if (sources.stream().anyMatch(source -> source.kind() == FileKind.MAZE)) {
            parts.add(mazes());
        }
        if (sources.stream().anyMatch(source -> source.kind() == FileKind.MESH)) {
            parts.add(
                    "**On a navigation mesh**, the goal is to get from one point to another. The states are those two points, and a"
                            + " waypoint at the middle of each edge that two polygons share. A move joins any two that are on one polygon, and costs"
                            + " its length. The heuristic is the straight-line distance.");
        }
        if (sources.stream().anyMatch(Source::isGraph)) {
            parts.add(graphs());
        }
        parts.add("Your code never sees a map. It is handed a `Problem`, whose states have `equals`, `hashCode` and"
                + " `toString`. Each call of `successors`" + (twoWay() ? " or `predecessors`" : "")
                + " is one **expansion**. Your searches also run on small generated graphs with the same features.");
        parts.add("## What to write");
        parts.add("Write each search as a **graph search**, which remembers the states that it has reached. OPEN holds"
                + " those that are waiting to be expanded. For a state, $g$ is the cost of the best path found to it, and"
                + " $h$ is the heuristic's estimate of the rest. Break ties as you like.");
        parts.add(tasks.stream().map(QuickStatement::item).collect(Collectors.joining("\n")));
        if (twoWay()) {
            parts.add(
                    "A two-way search has a forward side, which starts at `start()` and uses `successors` and `toGoal`,"
                            + " and a backward side, which starts at `goal()` and uses `predecessors` and `toStart`. Whenever one"
                            + " side generates a state that the other has reached, you have a path. $U$ is the cost of the best"
                            + " such path so far.");
        }
        parts.add("Return `Answer.path(states)`, from the start to the goal with both included. Return `Answer.none()`"
                + " once an OPEN is empty and no path has been found. The start may be the goal, and the path is then"
                + " that one state.");
        return String.join("\n\n", parts) + "\n";
    }

    private boolean twoWay() {
        return tasks.stream().anyMatch(task -> task.algorithm().isTwoWay());
    }

    private String maps() {
        Movement rules = choices.moves().on(Map.of());
        String moves = choices.moves() == MoveRule.FOUR
                ? "A move goes to one of the four open cells beside you, and costs 1. The heuristic is the Manhattan distance."
                : "A move goes to one of the eight open cells around you. A straight move costs 1, and a diagonal one "
                        + (rules.diagonalCost() == Movement.SQRT2 ? "$\\sqrt{2}$" : Decimals.show(rules.diagonalCost()))
                        + ". A diagonal move "
                        + (rules.cutCorners() ? "may cut" : "may not cut")
                        + " the corner of a blocked cell. The heuristic is the octile distance.";
        return "**On a map**, the goal is to get from one cell to another. " + moves;
    }

    private String mazes() {
        String goal = switch (choices.goal()) {
            case POSITION ->
                "reach the cell (1, 1), where (0, 0) is the bottom left"
                        + (aimsAtDots ? ", or the leftmost dot if that cell is a wall" : "");
            case CORNERS -> "visit all four corners, so a state is his cell and the corners that are left";
            case FOOD -> "eat every dot, so a state is his cell and the dots that are left";
            case NEAREST -> "reach any dot";
        };
        return "**In a maze**, Pacman's goal is to " + goal + ". He moves North, South, East or West, never through a"
                + " wall, and each move costs 1. The heuristic is the Manhattan distance"
                + (choices.goal().isTour() ? " to the farthest of those." : " to the goal.");
    }

    private String graphs() {
        List<Source> graphs = sources.stream().filter(Source::isGraph).toList();
        boolean bothWays = Boolean.TRUE.equals(choices.undirected())
                && graphs.stream().allMatch(graph -> graph.kind() == FileKind.CSV_EDGES);
        long placed =
                graphs.stream().filter(graph -> !graph.coordinates().isEmpty()).count();
        String line = "the straight-line distance, scaled so that it never overestimates";
        return "**On a graph**, the goal is to get from one vertex to another. A move follows an edge, and costs what"
                + " that edge does. " + (bothWays ? "Every edge goes both ways." : "An edge may be one-way.")
                + " The heuristic is "
                + (placed == 0 ? "zero" : placed == graphs.size() ? line : line + ", or zero without coordinates")
                + ".";
    }

    private static String item(QuickTask task) {
        Algorithm algorithm = task.algorithm();
        String path = switch (algorithm.promise()) {
            case CHEAPEST -> "a cheapest path";
            case FEWEST_STEPS -> "a path of the fewest moves";
            case NONE, WITHIN_DEPTH, BOUNDED -> "a path";
        };
        return "- **`%s`** implements `%s` with %s, and finds %s. Expand %s. Stop when %s."
                .formatted(
                        task.className(),
                        task.api(),
                        algorithm.title().replace("*", "\\*"),
                        path,
                        task.order(),
                        task.stop());
    }
}
