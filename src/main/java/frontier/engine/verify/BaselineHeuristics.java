package frontier.engine.verify;

import frontier.engine.problemset.Kind;
import frontier.engine.problemset.Task;
import frontier.engine.verify.puzzle.PuzzleBaselines;
import frontier.search.GuidedSearch;
import frontier.search.SearchResult;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.GridEstimate;
import frontier.space.GridSpace;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import frontier.space.PuzzleSpace;
import frontier.space.Side;
import frontier.space.Space;
import frontier.space.Tiles;
import frontier.space.TooManyStatesException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** Runs the heuristics that a task lists under {@code baselines}, just as a student's would be run. */
public final class BaselineHeuristics {
    private static final int MOST_STATES = 1_000_000;

    private BaselineHeuristics() {}

    /** By name, each instance's expansions, or -1 where the search was given up. */
    static Map<String, List<Long>> expansions(Task task) {
        Map<String, List<Long>> all = new LinkedHashMap<>();
        if (task.kind() instanceof Kind.Estimator estimator) {
            for (String name : estimator.baselines()) {
                Map<Tiles, ToDoubleFunction<Tiles>> prepared = new ConcurrentHashMap<>();
                all.put(
                        name,
                        ReferenceSolver.inTurns(task)
                                .map(instance -> search(name, instance.definition(), task.ties(), prepared))
                                .map(result -> result.finished() ? result.expansions() : -1L)
                                .toList());
            }
        }
        return all;
    }

    private static SearchResult search(
            String name, Definition definition, Ties ties, Map<Tiles, ToDoubleFunction<Tiles>> prepared) {
        if (definition instanceof PuzzleDefinition puzzle) {
            PuzzleSpace space = puzzle.open();
            ToDoubleFunction<Tiles> heuristic =
                    prepared.computeIfAbsent(puzzle.goal(), goal -> PuzzleBaselines.named(name, goal));
            return guide(space, ties, state -> heuristic.applyAsDouble(space.board(state)));
        }
        Space space = withHeuristic(definition, name);
        return guide(space, ties, state -> space.estimate(Side.FORWARD, state));
    }

    /** A grid or Pacman problem whose heuristic is the named one. */
    public static Space withHeuristic(Definition definition, String name) {
        String constant = name.toUpperCase(Locale.ROOT);
        if (definition instanceof PacmanDefinition pacman) {
            return new PacmanDefinition(
                            pacman.layout(), pacman.goal(), pacman.cost(), PacmanDefinition.Estimate.valueOf(constant))
                    .open();
        }
        GridSpace grid = (GridSpace) definition;
        return new GridSpace(grid.grid(), grid.start(), grid.goal(), GridEstimate.valueOf(constant));
    }

    private static SearchResult guide(Space space, Ties ties, IntToDoubleFunction heuristic) {
        try {
            return new GuidedSearch(space, ties, heuristic).run(MOST_STATES);
        } catch (TooManyStatesException e) {
            return new SearchResult(SearchResult.GAVE_UP, 0);
        }
    }
}
