package frontier.engine.viewer;

import static frontier.common.Decimals.count;

import frontier.engine.extension.Catalog;
import frontier.engine.extension.Domain;
import frontier.engine.extension.Domain.Effort;
import frontier.engine.extension.Picture;
import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.RouteDrawing;
import frontier.engine.extension.Solved;
import frontier.engine.judge.trace.FaultLocation;
import frontier.engine.judge.trace.Recording;
import frontier.engine.judge.trace.TraceCheck;
import frontier.engine.judge.trace.Variant;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Task;
import frontier.search.CostTable;
import frontier.search.Distances;
import frontier.search.SearchResult;
import frontier.space.Definition;
import frontier.space.GrowingSpace;
import frontier.space.PackedSpace;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes the replay of one instance of a task. Use it once. */
public final class ReplayBuilder {
    private final Catalog catalog;
    private final Task task;
    private final Definition problem;
    private final Domain<Definition> domain;
    private final Picture picture;
    private final boolean guided;

    /** Nothing where the answer is a list of actions. */
    private final Optional<Search> search;

    private final List<String> notes = new ArrayList<>();

    public ReplayBuilder(Catalog catalog, Task task, Definition problem) {
        this.catalog = catalog;
        this.task = task;
        this.problem = problem;
        domain = catalog.domainOf(problem);
        picture = domain.picture(problem);
        guided = task.rules().guidedSearch().isPresent();
        search = task.rules().search().or(task.rules()::guidedSearch);
    }

    /** The instance and the reference alone, with the reason that there is no run to show. */
    public ReplayData withoutRun(String reason) {
        notes.add(reason);
        return of(Recording.empty(), null);
    }

    /** {@code cost} is what the run's report gives. */
    public ReplayData of(Recording recording, @Nullable Double cost) {
        notes.addAll(task.rules().replayNotes());
        return catalog.kindOf(task)
                .drawing(task, problem, recording::route, new ReferenceSearches(catalog))
                .map(this::ofRoutes)
                .orElseGet(() -> ofStates(recording, cost));
    }

    private ReplayData ofRoutes(RouteDrawing routes) {
        SearchTimeline yours = SearchTimeline.ofPath("Your route", List.of());
        return new ReplayData(
                picture,
                List.of(),
                false,
                false,
                yours,
                null,
                FaultLocation.AT_THE_END,
                List.of(),
                null,
                routes,
                List.copyOf(notes));
    }

    private ReplayData ofStates(Recording recording, @Nullable Double cost) {
        StatePictures pictures = newCopy();
        Space space = pictures.space();
        SearchTimeline yours = search.map(asked -> search(asked, pictures, recording, cost))
                .orElseGet(() -> SearchTimeline.ofPath("Your route", pictures.along(space.unpack(recording.path()))));
        noteCuts(recording);
        int[] marked = space.unpack(recording.marked());
        List<ReplayData.Mark> marks = IntStream.range(0, marked.length)
                .mapToObj(i -> new ReplayData.Mark(
                        domain.pose(space, marked[i]),
                        StringUtils.abbreviate(space.describe(marked[i]), 200),
                        recording.labels().get(i)))
                .toList();
        boolean statesArePlaces = picture instanceof Picture.Network
                || (picture instanceof Picture.Cells && !(space instanceof PackedSpace));
        return new ReplayData(
                picture,
                search.map(asked -> asked.algorithm().wording().terms()).orElse(List.of()),
                search.filter(asked -> asked.algorithm().isTwoWay()).isPresent(),
                guided,
                yours,
                search.map(this::referenceSearch).or(this::referenceRoute).orElse(null),
                Math.min(recording.faultAt(), recording.calls().length),
                marks,
                statesArePlaces && recording.estimated().length > 0 ? heat(space, recording) : null,
                null,
                List.copyOf(notes));
    }

    private StatePictures newCopy() {
        return new StatePictures(domain, picture, problem.open());
    }

    private SearchTimeline search(Search asked, StatePictures pictures, Recording recording, @Nullable Double cost) {
        Space space = pictures.space();
        Trace trace = new Trace(recording.calls());
        expecting(space, trace);
        boolean hasPath = cost != null && cost >= 0 && trace.size() == recording.allCalls();
        if (guided) {
            TimelineBuilder run =
                    new TimelineBuilder(pictures, Variant.all(asked, space).get(0), trace, (side, state) -> {
                        int at = Arrays.binarySearch(recording.estimated(), state);
                        return at < 0 ? Double.NaN : recording.estimates()[at];
                    });
            return run.build(
                    asked.algorithm().title() + " with your heuristic",
                    recording.allCalls(),
                    hasPath ? run.bestPath() : new int[0]);
        }
        Variant variant = TraceCheck.variantOf(asked, expecting(problem.open(), trace), trace, cost);
        TimelineBuilder run = new TimelineBuilder(pictures, variant, trace, space::estimate);
        int[] path = space.unpack(recording.path());
        if (path.length == 0 && hasPath) {
            path = run.bestPath();
            if (path.length > 0) {
                notes.add("Your answer was a cost alone. The path drawn is the cheapest that your search generated.");
            }
        }
        return run.build("Your search", recording.allCalls(), path);
    }

    private static Space expecting(Space space, Trace trace) {
        if (space instanceof GrowingSpace growing) {
            growing.expect(trace.calls());
        }
        return space;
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

    private SearchTimeline referenceSearch(Search asked) {
        ReferenceAlgorithm reference = catalog.referenceOf(asked.algorithm());
        StatePictures pictures = newCopy();
        Space space = pictures.space();
        TracedSpace traced = new TracedSpace(space);
        SearchResult result = reference.search(traced, asked.weight(), task.ties(), Recording.MOST_CALLS);
        Trace trace = traced.trace();
        if (!result.finished()) {
            notes.add("The reference is shown for its first " + count(trace.size()) + " expansions only.");
        }
        TimelineBuilder run =
                new TimelineBuilder(pictures, Variant.all(asked, space).get(0), trace, space::estimate);
        String name = reference.algorithm().title().replaceFirst(" \\(.*", "");
        String title = guided ? name + " with the " + domain.ownHeuristic(problem) + " heuristic" : "Reference " + name;
        return run.build(title, trace.size(), result.cost() >= 0 ? run.bestPath() : new int[0]);
    }

    private Optional<SearchTimeline> referenceRoute() {
        Optional<Solved> solved = new ReferenceSearches(catalog).optimum(problem, Effort.QUICK);
        if (solved.isEmpty()) {
            notes.add("This instance is too large for a shortest route to be shown beside yours.");
        }
        return solved.map(best -> SearchTimeline.ofPath(
                "A shortest route",
                best.cost() == SearchResult.NO_PATH ? List.of() : newCopy().following(best.actions())));
    }

    private static ReplayData.Heat heat(Space space, Recording recording) {
        CostTable known = Distances.from(space, Side.BACKWARD, space.goals(), (from, to) -> true);
        int[] cells = recording.estimated();
        float[] distances = new float[cells.length];
        for (int i = 0; i < cells.length; i++) {
            distances[i] = (float) known.get(cells[i]);
        }
        return new ReplayData.Heat(cells, recording.estimates(), distances);
    }
}
