package frontier.engine.verify;

import frontier.engine.verify.puzzle.PuzzleSolver;
import frontier.search.GuidedSearch;
import frontier.search.SearchResult;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.GridSpace;
import frontier.space.PackedSpace;
import frontier.space.PacmanDefinition;
import frontier.space.PacmanSpace;
import frontier.space.PuzzleDefinition;
import frontier.space.Side;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;

/** Finds optimal costs, each domain by the quickest method that is sure to be right. Thread-safe. */
public final class Optima {
    /** How far to go in spaces of unbounded size. */
    private record Effort(long puzzleNodes, int tourStates) {
        static final Effort FULL = new Effort(2_000_000_000L, 1_500_000);
    }

    private static final long QUICK_PUZZLE_NODES = 20_000_000;
    private static final long QUICK_TOUR_STATES = 100_000;

    /** The bound on a tour takes time in the square of its targets, for each state. */
    private static final long QUICK_TOUR_WORK = 40_000_000;

    /** A cheapest path's cost, or -1, and its actions. A graph's are left out. */
    public record Solved(double cost, List<String> actions) {
        static final Solved NO_PATH = new Solved(SearchResult.NO_PATH, List.of());
    }

    private final Map<Definition, Optional<Solved>> known = new ConcurrentHashMap<>();

    private final ReferenceSearches searches;

    private final Effort effort;

    Optima(ReferenceSearches searches) {
        this(searches, Effort.FULL);
    }

    private Optima(ReferenceSearches searches, Effort effort) {
        this.searches = searches;
        this.effort = effort;
    }

    /** Solves a problem for someone who is waiting. Nothing if that would take more than about a second. */
    public static Optional<Solved> quickly(Definition definition) {
        long targets =
                definition instanceof PacmanDefinition pacman && pacman.goal().isTour()
                        ? pacman.layout().targets().size()
                        : 0;
        long states = Math.min(QUICK_TOUR_STATES, QUICK_TOUR_WORK / Math.max(1, targets * targets));
        return new Optima(new ReferenceSearches(), new Effort(QUICK_PUZZLE_NODES, (int) states)).solve(definition);
    }

    /** Nothing if the problem is too large. */
    Optional<Solved> of(Definition definition) {
        return known.computeIfAbsent(definition, this::solve);
    }

    private Optional<Solved> solve(Definition definition) {
        if (definition instanceof PuzzleDefinition puzzle) {
            return puzzle.isSolvable()
                    ? PuzzleSolver.solve(puzzle, effort.puzzleNodes).map(actions -> new Solved(actions.size(), actions))
                    : Optional.of(Solved.NO_PATH);
        }
        if (definition instanceof PacmanDefinition pacman) {
            if (!pacman.isSolvable()) {
                return Optional.of(Solved.NO_PATH);
            }
            PacmanSpace space = pacman.open();
            return guided(space, pacman.goal().isTour() ? new TourBound(space) : state -> 0);
        }
        Space space = definition.open();
        double cost = searches.dijkstra(definition).cost();
        return space instanceof GridSpace && cost > 0
                ? guided(space, state -> space.estimate(Side.FORWARD, state))
                        .map(path -> new Solved(cost, path.actions()))
                : Optional.of(new Solved(cost, List.of()));
    }

    private Optional<Solved> guided(Space space, IntToDoubleFunction heuristic) {
        try {
            GuidedSearch search = new GuidedSearch(space, Ties.DEEPER, heuristic);
            SearchResult result = search.run(space instanceof PackedSpace ? effort.tourStates : Integer.MAX_VALUE);
            if (result.cost() == SearchResult.NO_PATH) {
                return Optional.of(Solved.NO_PATH);
            }
            return result.finished() ? Optional.of(new Solved(result.cost(), search.actions())) : Optional.empty();
        } catch (TooManyStatesException e) {
            return Optional.empty();
        }
    }
}
