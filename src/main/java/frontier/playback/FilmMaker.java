package frontier.playback;

import static frontier.problemset.Decimals.count;

import frontier.domain.Definition;
import frontier.domain.GridSpace;
import frontier.domain.PacmanDefinition;
import frontier.domain.PuzzleDefinition;
import frontier.domain.Side;
import frontier.domain.Space;
import frontier.judge.evidence.Recording;
import frontier.problemset.Algorithm;
import frontier.problemset.Kind;
import frontier.problemset.Task;
import frontier.runner.wire.Trace;
import frontier.search.CostTable;
import frontier.search.Distances;
import frontier.search.SearchResult;
import frontier.verify.Optima;
import frontier.verify.ReferenceSearches;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes the film of one instance of a task. */
public final class FilmMaker {
    private final Task task;
    private final Definition definition;
    private final Kind.Search search;
    private final List<String> notes = new ArrayList<>();

    private FilmMaker(Task task, Definition definition) {
        this.task = task;
        this.definition = definition;
        search = task.kind() instanceof Kind.Search asked ? asked : new Kind.Search(Algorithm.ASTAR);
    }

    /**
     * The film of a run.
     *
     * @param cost what the run's report gives
     */
    public static Film of(Task task, Definition definition, Recording recording, @Nullable Double cost) {
        return new FilmMaker(task, definition).make(recording, cost != null && cost >= 0);
    }

    /** The instance and the reference alone, with the reason that there is no run to show. */
    public static Film withoutRun(Task task, Definition definition, String reason) {
        FilmMaker maker = new FilmMaker(task, definition);
        maker.notes.add(reason);
        return maker.make(Recording.empty(), false);
    }

    private Film make(Recording recording, boolean solved) {
        Space space = definition.open();
        Reel yours = searches() ? search(space, recording, solved) : route(space, recording);
        noteCuts(recording);
        int[] marked = space.unpack(recording.marked());
        List<Film.Mark> marks = IntStream.range(0, marked.length)
                .mapToObj(i -> new Film.Mark(
                        Poses.of(space, marked[i]),
                        StringUtils.abbreviate(space.describe(marked[i]), 200),
                        recording.labels().get(i)))
                .toList();
        return new Film(
                World.of(definition),
                search.algorithm().key(),
                search.weight(),
                task.kind() instanceof Kind.Estimator,
                yours,
                searches() ? referenceSearch() : referenceRoute(),
                Math.min(recording.faultAt(), recording.calls().length),
                marks,
                space instanceof GridSpace grid && recording.estimated().length > 0 ? heat(grid, recording) : null,
                List.copyOf(notes));
    }

    /** Whether the task's run is a search of the real problem, rather than a list of actions. */
    private boolean searches() {
        return task.kind() instanceof Kind.Search || task.kind() instanceof Kind.Estimator;
    }

    private Reel search(Space space, Recording recording, boolean solved) {
        Trace trace = new Trace(recording.calls());
        boolean hasPath = solved && trace.size() == recording.allCalls();
        if (task.kind() instanceof Kind.Search) {
            Unfolding run = new Unfolding(space, search.algorithm(), trace, space::estimate);
            int[] path = space.unpack(recording.path());
            if (path.length == 0 && hasPath) {
                path = run.bestPath();
                if (path.length > 0) {
                    notes.add(
                            "Your answer was a cost alone. The path drawn is the cheapest that your search generated.");
                }
            }
            return run.reel("Your search", recording.allCalls(), path);
        }
        Unfolding run = new Unfolding(space, search.algorithm(), trace, (side, state) -> {
            int at = Arrays.binarySearch(recording.estimated(), state);
            return at < 0 ? Double.NaN : recording.estimates()[at];
        });
        return run.reel("A* with your heuristic", recording.allCalls(), hasPath ? run.bestPath() : new int[0]);
    }

    private Reel route(Space space, Recording recording) {
        if (task.kind() instanceof Kind.Formulation) {
            notes.add("The judge cannot read a formulation's states, so this shows its actions and not its search.");
        }
        return Reel.ofPath("Your route", Poses.along(space, space.unpack(recording.path())));
    }

    private void noteCuts(Recording recording) {
        if (recording.allCalls() > recording.calls().length) {
            notes.add("Only the first " + count(recording.calls().length) + " of your " + count(recording.allCalls())
                    + " expansions are shown."
                    + (recording.faultAt() > recording.calls().length
                            ? " The marked states belong to expansion " + count(recording.faultAt()) + "."
                            : ""));
        }
        if (recording.allPathStates() > Recording.MOST_PATH_STATES) {
            notes.add("Only the first " + count(Recording.MOST_PATH_STATES) + " of your path's "
                    + count(recording.allPathStates()) + " states are shown.");
        }
    }

    private Reel referenceSearch() {
        Algorithm algorithm = search.algorithm() == Algorithm.ANY ? Algorithm.ASTAR : search.algorithm();
        Space space = definition.open();
        TracedSpace traced = new TracedSpace(space);
        SearchResult result =
                ReferenceSearches.search(traced, algorithm, search.weight(), task.ties(), Recording.MOST_CALLS);
        Trace trace = traced.trace();
        if (!result.finished()) {
            notes.add("The reference is shown for its first " + count(trace.size()) + " expansions only.");
        }
        Unfolding run = new Unfolding(space, algorithm, trace, space::estimate);
        String title = task.kind() instanceof Kind.Estimator
                ? "A* with the " + heuristicName() + " heuristic"
                : "Reference " + algorithm.title().replaceFirst(" \\(.*", "");
        return run.reel(title, trace.size(), result.cost() >= 0 ? run.bestPath() : new int[0]);
    }

    private String heuristicName() {
        Enum<?> named = definition instanceof GridSpace grid
                ? grid.heuristic()
                : definition instanceof PuzzleDefinition puzzle
                        ? puzzle.heuristic()
                        : ((PacmanDefinition) definition).heuristic();
        return named.name().toLowerCase(Locale.ROOT);
    }

    private @Nullable Reel referenceRoute() {
        Optional<Optima.Solved> solved = Optima.quickly(definition);
        if (solved.isEmpty()) {
            notes.add("This instance is too large for a shortest route to be shown beside yours.");
            return null;
        }
        boolean exists = solved.get().cost() != SearchResult.NO_PATH;
        return Reel.ofPath(
                "A shortest route",
                exists ? Poses.following(definition.open(), solved.get().actions()) : List.of());
    }

    private Film.Heat heat(GridSpace grid, Recording recording) {
        CostTable known = Distances.from(grid, Side.BACKWARD, grid.goals(), (from, to) -> true);
        int[] cells = recording.estimated();
        float[] distances = new float[cells.length];
        for (int i = 0; i < cells.length; i++) {
            distances[i] = (float) known.get(cells[i]);
        }
        return new Film.Heat(cells, recording.estimates(), distances);
    }
}
