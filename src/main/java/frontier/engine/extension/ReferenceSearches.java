package frontier.engine.extension;

import frontier.common.BadFileException;
import frontier.engine.extension.Domain.Effort;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Task;
import frontier.search.Reachable;
import frontier.search.SearchResult;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.GrowingSpace;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Runs references and finds optima, each once for a problem however many tasks ask. Thread-safe. */
public final class ReferenceSearches {
    /** In spaces of unbounded size, the references that are there only for comparison give up after this. */
    public static final long MOST_FOR_COMPARISON = 200_000;

    private static final long MOST_MOVES_FOR_COMPARISON = 1_000_000;

    private record Key(Definition problem, String reference, double weight, Ties ties, long most) {}

    private final Catalog catalog;
    private final Map<Key, SearchResult> results = new ConcurrentHashMap<>();
    private final Map<Map.Entry<Definition, Effort>, Optional<Solved>> optima = new ConcurrentHashMap<>();
    private final Map<Object, Integer> sizes = new ConcurrentHashMap<>();
    private final Map<Definition, Double> routeLengths = new ConcurrentHashMap<>();

    public ReferenceSearches(Catalog catalog) {
        this.catalog = catalog;
    }

    public Catalog catalog() {
        return catalog;
    }

    /** A search that could go on for ever, or fill the heap, gives up after {@code most} expansions. */
    public SearchResult run(ReferenceAlgorithm reference, Definition problem, double weight, Ties ties, long most) {
        Space space = problem.open();
        long limit = space instanceof GrowingSpace || reference.algorithm().deepens() ? most : Long.MAX_VALUE;
        return results.computeIfAbsent(
                new Key(problem, reference.name(), weight, ties, limit),
                any -> reference.search(space, weight, ties, limit));
    }

    /** A search that is only for comparison. It gives up sooner where each state has many moves. */
    public SearchResult compare(ReferenceAlgorithm reference, Definition problem, Ties ties) {
        Space space = problem.open();
        int moves =
                space instanceof GrowingSpace ? space.actionsAt(space.start()).size() : 1;
        return run(
                reference,
                problem,
                1,
                ties,
                Math.min(MOST_FOR_COMPARISON, MOST_MOVES_FOR_COMPARISON / Math.max(1, moves)));
    }

    /** A search that budgets follow, so that without it a correct solver would be refused. */
    public SearchResult finish(ReferenceAlgorithm reference, Instance instance, double weight, Ties ties, long most) {
        SearchResult result = run(reference, instance.definition(), weight, ties, most);
        if (!result.finished()) {
            throw instance.error("is too large for this task: its reference algorithm gave up. Make it smaller.");
        }
        return result;
    }

    /** Nothing if the problem is too large for the effort. */
    public Optional<Solved> optimum(Definition problem, Effort effort) {
        return optima.computeIfAbsent(
                Map.entry(problem, effort), any -> catalog.domainOf(problem).solve(problem, effort, this));
    }

    /** The optimum of an instance that is to be searched. Throws {@link BadFileException} if it cannot be. */
    public Solved optimum(Task task, Instance instance) {
        Definition problem = instance.definition();
        Solved solved = optimum(problem, Effort.FULL)
                .orElseThrow(() ->
                        instance.error("is too hard for the references to find its optimal cost. Make it smaller."));
        if (solved.cost() == SearchResult.NO_PATH) {
            Algorithm algorithm = task.rules().search().map(Search::algorithm).orElse(null);
            if (algorithm != null && algorithm.deepens()) {
                throw instance.error("has no solution, so " + algorithm.title() + " might never end.");
            }
            if (!catalog.domainOf(problem).canBeExhausted(problem)) {
                throw instance.error("has no solution, and too many positions for a search to prove that.");
            }
        }
        return solved;
    }

    /** The length of a problem's shortest route in the plane, which {@code find} works out the first time. */
    public double routeLength(Definition problem, Function<Definition, Double> find) {
        return routeLengths.computeIfAbsent(problem, find);
    }

    /** How many states can be reached from the start. It counts no further than a little past {@code most}. */
    public int countStates(Definition problem, int most) {
        return sizes.computeIfAbsent(List.of(catalog.domainOf(problem).sizeKey(problem), most), any -> {
            try {
                Space space = problem.open();
                return Reachable.from(space, new int[] {space.start()}, most).cardinality();
            } catch (TooManyStatesException e) {
                return most + 1;
            }
        });
    }
}
