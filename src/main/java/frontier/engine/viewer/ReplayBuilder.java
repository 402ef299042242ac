package frontier.engine.viewer;

import static frontier.common.Decimals.count;

import frontier.engine.judge.evidence.Recording;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Kind;
import frontier.engine.problemset.Task;
import frontier.engine.verify.Optima;
import frontier.engine.verify.ReferenceSearches;
import frontier.search.CostTable;
import frontier.search.Distances;
import frontier.search.SearchResult;
import frontier.space.Definition;
import frontier.space.GridSpace;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes the film of one instance of a task. */
public final class ReplayBuilder {
    private final Task task;
    private final Definition definition;
    private final Kind.Search search;
    private final List<String> notes = new ArrayList<>();

    private ReplayBuilder(Task task, Definition definition) {
        this.task = task;
        this.definition = definition;
        search = task.kind() instanceof Kind.Search asked ? asked : new Kind.Search(Algorithm.ASTAR);
    }

    /**
     * The film of a run.
     *
     * @param cost what the run's report gives
     */
    public static ReplayData of(Task task, Definition definition, Recording recording, @Nullable Double cost) {
        return new ReplayBuilder(task, definition).make(recording, cost != null && cost >= 0);
    }

    /** The instance and the reference alone, with the reason that there is no run to show. */
    public static ReplayData withoutRun(Task task, Definition definition, String reason) {
        ReplayBuilder maker = new ReplayBuilder(task, definition);
        maker.notes.add(reason);
        return maker.make(Recording.empty(), false);
    }

    private ReplayData make(Recording recording, boolean solved) {
        Space space = definition.open();
        SearchTimeline yours = searches() ? search(space, recording, solved) : route(space, recording);
        noteCuts(recording);
        int[] marked = space.unpack(recording.marked());
        List<ReplayData.Mark> marks = IntStream.range(0, marked.length)
                .mapToObj(i -> new ReplayData.Mark(
                        StatePictures.of(space, marked[i]),
                        StringUtils.abbreviate(space.describe(marked[i]), 200),
                        recording.labels().get(i)))
                .toList();
        return new ReplayData(
                Picture.of(definition),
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

    private SearchTimeline search(Space space, Recording recording, boolean solved) {
        Trace trace = new Trace(recording.calls());
        boolean hasPath = solved && trace.size() == recording.allCalls();
        if (task.kind() instanceof Kind.Search) {
            TimelineBuilder run = new TimelineBuilder(space, search.algorithm(), trace, space::estimate);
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
        TimelineBuilder run = new TimelineBuilder(space, search.algorithm(), trace, (side, state) -> {
            int at = Arrays.binarySearch(recording.estimated(), state);
            return at < 0 ? Double.NaN : recording.estimates()[at];
        });
        return run.reel("A* with your heuristic", recording.allCalls(), hasPath ? run.bestPath() : new int[0]);
    }

    private SearchTimeline route(Space space, Recording recording) {
        if (task.kind() instanceof Kind.Formulation) {
            notes.add("The judge cannot read a formulation's states, so this shows its actions and not its search.");
        }
        return SearchTimeline.ofPath("Your route", StatePictures.along(space, space.unpack(recording.path())));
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

    private SearchTimeline referenceSearch() {
        Algorithm algorithm = search.algorithm() == Algorithm.ANY ? Algorithm.ASTAR : search.algorithm();
        Space space = definition.open();
        TracedSpace traced = new TracedSpace(space);
        SearchResult result =
                ReferenceSearches.search(traced, algorithm, search.weight(), task.ties(), Recording.MOST_CALLS);
        Trace trace = traced.trace();
        if (!result.finished()) {
            notes.add("The reference is shown for its first " + count(trace.size()) + " expansions only.");
        }
        TimelineBuilder run = new TimelineBuilder(space, algorithm, trace, space::estimate);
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

    private @Nullable SearchTimeline referenceRoute() {
        Optional<Optima.Solved> solved = Optima.quickly(definition);
        if (solved.isEmpty()) {
            notes.add("This instance is too large for a shortest route to be shown beside yours.");
            return null;
        }
        boolean exists = solved.get().cost() != SearchResult.NO_PATH;
        return SearchTimeline.ofPath(
                "A shortest route",
                exists ? StatePictures.following(definition.open(), solved.get().actions()) : List.of());
    }

    private ReplayData.Heat heat(GridSpace grid, Recording recording) {
        CostTable known = Distances.from(grid, Side.BACKWARD, grid.goals(), (from, to) -> true);
        int[] cells = recording.estimated();
        float[] distances = new float[cells.length];
        for (int i = 0; i < cells.length; i++) {
            distances[i] = (float) known.get(cells[i]);
        }
        return new ReplayData.Heat(cells, recording.estimates(), distances);
    }
}
