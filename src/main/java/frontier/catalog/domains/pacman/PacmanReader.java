package frontier.catalog.domains.pacman;

import frontier.api.Cell;
import frontier.api.MazeFormulation;
import frontier.api.PacmanHeuristic;
import frontier.api.PacmanPlanner;
import frontier.common.BadFileException;
import frontier.domains.pacman.Layout;
import frontier.domains.pacman.PacmanDefinition;
import frontier.domains.pacman.PacmanRules;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** Reads one {@code pacman:} entry of a set's instances. */
final class PacmanReader {
    static final List<String> KEYS = EntryContext.keys("pacman", "goal", "target", "cost", "random", "seed");

    private static final int MOST_COLUMNS_WITH_POWERS = 40;

    /** The moves that a dot tries. Those into a wall are lost. */
    private static final int DOT_WALK = 8;

    private final YamlFields fields;
    private final EntryContext context;

    PacmanReader(YamlValue entry, EntryContext context) {
        this.fields = entry.fields("a Pacman instance", KEYS);
        this.context = context;
    }

    List<Instance> read() {
        Optional<String> path = fields.attemptRequired("pacman", context.files()::resolve);
        Optional<Layout> maze = path.flatMap(file -> fields.mistakes()
                .attempt(() -> LayoutFile.read(file, context.files().read(file))));
        Optional<PacmanDefinition.Goal> goal = fields.attempt(
                "goal", value -> value.oneOf(PacmanDefinition.Goal.class), PacmanDefinition.Goal.POSITION);
        Optional<PacmanDefinition.Cost> cost =
                fields.attempt("cost", value -> value.oneOf(PacmanDefinition.Cost.class), PacmanDefinition.Cost.UNIT);
        Optional<Cell> target = fields.attempt("target", PacmanReader::cell, new Cell(1, 1));
        PacmanDefinition.Estimate heuristic = heuristic(cost.orElse(PacmanDefinition.Cost.UNIT));
        goal = goal.flatMap(one -> fields.mistakes().attempt(() -> fitting(one)));
        cost = cost.flatMap(one -> fields.mistakes()
                .attempt(() -> fitting(one, maze.map(Layout::width).orElse(0))));
        if (maze.isEmpty() || goal.isEmpty() || target.isEmpty()) {
            return List.of();
        }
        List<Integer> targets = targets(maze.get(), goal.get(), target.get());
        return cost.isEmpty()
                ? List.of()
                : instances(
                        FilenameUtils.getName(path.orElseThrow()),
                        maze.get(),
                        targets,
                        goal.get(),
                        cost.get(),
                        heuristic);
    }

    private List<Instance> instances(
            String source,
            Layout maze,
            List<Integer> targets,
            PacmanDefinition.Goal goal,
            PacmanDefinition.Cost cost,
            PacmanDefinition.Estimate heuristic) {
        List<EntryContext.Draft> drafts =
                layouts(new Layout(maze.width(), maze.walls(), maze.origin(), targets), goal, source).stream()
                        .map(layout ->
                                new EntryContext.Draft(new PacmanDefinition(layout, goal, cost, heuristic), fields))
                        .toList();
        return context.instances(fields, source, drafts);
    }

    private Class<?> api() {
        return context.rules().api(new PacmanRules()).orElseThrow();
    }

    private PacmanDefinition.Goal fitting(PacmanDefinition.Goal goal) {
        if (goal != PacmanDefinition.Goal.POSITION) {
            fields.optional("target").ifPresent(target -> target.tell("\"target\" goes only with \"goal: position\"."));
            if (context.isTwoWay()) {
                throw fields.required("goal")
                        .error("a search from both ends needs one goal state: use \"goal: position\".");
            }
        }
        // The API gives these a list of targets, so they cannot be told that one will do.
        if (goal == PacmanDefinition.Goal.NEAREST
                && (api() == PacmanHeuristic.class || api() == MazeFormulation.class)) {
            throw fields.required("goal").error("\"goal: nearest\" is for solver and planner tasks.");
        }
        return goal;
    }

    private PacmanDefinition.Cost fitting(PacmanDefinition.Cost cost, int width) {
        if (cost != PacmanDefinition.Cost.UNIT && (api() == MazeFormulation.class || api() == PacmanPlanner.class)) {
            throw fields.required("cost").error("formulations and planners are judged on unit costs.");
        }
        if (cost != PacmanDefinition.Cost.UNIT && width > MOST_COLUMNS_WITH_POWERS) {
            throw fields.required("cost")
                    .error("these costs double with each column, so sums lose whole moves in a maze over "
                            + MOST_COLUMNS_WITH_POWERS + " wide, and this one is " + width + ".");
        }
        return cost;
    }

    private List<Integer> targets(Layout maze, PacmanDefinition.Goal goal, Cell target) {
        int right = maze.width() - 2;
        int top = maze.height() - 2;
        return switch (goal) {
            case FOOD, NEAREST -> maze.targets();
            case POSITION -> open(maze, "target", List.of(target));
            case CORNERS ->
                open(
                        maze,
                        "corner",
                        List.of(new Cell(1, 1), new Cell(1, top), new Cell(right, 1), new Cell(right, top)));
        };
    }

    private static Cell cell(YamlValue value) {
        String text = value.isList()
                ? value.items().stream().map(YamlValue::text).collect(Collectors.joining(","))
                : value.text();
        Matcher pair = Pattern.compile("\\(?(\\d{1,9})[, ]+(\\d{1,9})\\)?").matcher(text);
        if (!pair.matches()) {
            throw value.expected("a column and a row, as in [3, 1]");
        }
        return new Cell(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
    }

    private List<Integer> open(Layout maze, String what, List<Cell> cells) {
        List<String> walls = cells.stream()
                .distinct()
                .filter(maze::isWall)
                .map(cell -> fields.whole().origin() + ": the " + what + " " + cell + " is a wall of "
                        + fields.required("pacman").text() + ", or outside it. (0, 0) is the bottom left.")
                .toList();
        if (!walls.isEmpty()) {
            throw new BadFileException(walls);
        }
        return cells.stream()
                .distinct()
                .map(cell -> cell.y() * maze.width() + cell.x())
                .toList();
    }

    /** Every named heuristic counts moves, so none is consistent where a move can cost less than 1. */
    private PacmanDefinition.Estimate heuristic(PacmanDefinition.Cost cost) {
        boolean cheapMoves = cost == PacmanDefinition.Cost.EAST;
        return context.heuristicOf(fields)
                .flatMap(named -> named.attempt(name -> {
                    PacmanDefinition.Estimate heuristic = name.oneOf(PacmanDefinition.Estimate.class);
                    if (cheapMoves && heuristic != PacmanDefinition.Estimate.ZERO) {
                        throw name.error(name.text() + " overestimates under \"cost: east\". Use zero.");
                    }
                    return heuristic;
                }))
                .orElse(cheapMoves ? PacmanDefinition.Estimate.ZERO : PacmanDefinition.Estimate.MANHATTAN);
    }

    /** The maze as it is or, for random instances, with Pacman somewhere that he could walk to. */
    private List<Layout> layouts(Layout maze, PacmanDefinition.Goal goal, String source) {
        if (fields.optional("random").isEmpty()) {
            return List.of(maze);
        }
        boolean movesDots = context.draws().movesTargets()
                && fields.flag("hidden")
                && (goal == PacmanDefinition.Goal.FOOD || goal == PacmanDefinition.Goal.NEAREST);
        int[] distances = maze.distancesFrom(maze.origin());
        List<Layout> layouts = new ArrayList<>();
        for (Random random : context.generators(fields, source)) {
            List<Integer> targets = movesDots ? movedDots(maze, random) : maze.targets();
            IntPredicate free =
                    cell -> cell == maze.origin() || (distances[cell] < distances.length && !targets.contains(cell));
            layouts.add(
                    new Layout(maze.width(), maze.walls(), EntryContext.draw(random, distances.length, free), targets));
        }
        return layouts;
    }

    /** Each dot takes a short random walk, so an answer for the maze as written is no use, and the maze is about as hard. */
    private static List<Integer> movedDots(Layout maze, Random random) {
        Set<Integer> dots = new HashSet<>(maze.targets());
        for (int dot : maze.targets()) {
            dots.remove(dot);
            int place = dot;
            for (int step = 0, at = dot; step < DOT_WALK; step++) {
                int next = maze.beside(at, random.nextInt(Layout.ACTIONS.size()));
                at = next < 0 ? at : next;
                place = dots.contains(at) || at == maze.origin() ? place : at;
            }
            dots.add(place);
        }
        return dots.stream()
                .sorted(Comparator.comparingInt((Integer cell) -> cell % maze.width())
                        .thenComparingInt(cell -> cell))
                .toList();
    }
}
