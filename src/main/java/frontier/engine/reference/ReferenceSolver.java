package frontier.engine.reference;

import frontier.common.BadFileException;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.TaskKind;
import frontier.engine.host.DomainFault;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.judge.References;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.own.OwnProblem;
import frontier.search.GuidedSearch;
import frontier.search.SearchResult;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.Estimator;
import frontier.space.GrowingSpace;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Computes reference results when they are first asked for, and shares the work among tasks. Thread-safe. */
public final class ReferenceSolver implements References {
    private static final long BYTES_FOR_A_SEARCH = 400L << 20;
    private static final int MOST_STATES_OF_A_BASELINE = 1_000_000;

    private final Catalog catalog;
    private final ReferenceSearches searches;
    private final Runnable onInstance;

    public ReferenceSolver(Catalog catalog) {
        this(catalog, () -> {});
    }

    /** Makes a solver that reports each instance that it finishes, from any thread. */
    public ReferenceSolver(Catalog catalog, Runnable onInstance) {
        this.catalog = catalog;
        searches = new ReferenceSearches(catalog);
        this.onInstance = onInstance;
    }

    /** All of a set's results, with its baselines. */
    public ReferenceTable table(ProblemSet set) {
        Map<String, List<ReferenceResult>> byTask = new LinkedHashMap<>();
        Map<String, Map<String, List<Long>>> baselines = new LinkedHashMap<>();
        Set<String> problems = new LinkedHashSet<>();
        for (Task task : set.codeTasks()) {
            try {
                byTask.put(task.id(), of(task));
                baselines.put(task.id(), baselines(task));
            } catch (BadFileException e) {
                problems.addAll(e.problems());
            }
        }
        if (!problems.isEmpty()) {
            throw new BadFileException(problems);
        }
        return new ReferenceTable(byTask, baselines);
    }

    /** Throws {@link BadFileException} for an instance that the task cannot be judged on. */
    @Override
    public List<ReferenceResult> of(Task task) {
        TaskKind kind = catalog.kindOf(task);
        task.instances().stream()
                .collect(Collectors.groupingBy(
                        one -> catalog.domainOf(one.definition()), LinkedHashMap::new, Collectors.toList()))
                .forEach((domain, instances) -> domain.requireSound(task, instances));
        List<ReferenceResult> references = inTurns(task)
                .map(instance -> {
                    ReferenceResult reference =
                            DomainFault.on(instance, () -> kind.reference(task, instance, searches));
                    onInstance.run();
                    return reference;
                })
                .toList();
        return task.scoring().tiers().isEmpty()
                ? references
                : TierShares.addTo(references, task.instances(), kind.sizes(task, references, catalog));
    }

    /** A search of a maze or a puzzle can take much of a small heap, which may be a running server's. */
    private static Stream<Instance> inTurns(Task task) {
        Runtime runtime = Runtime.getRuntime();
        boolean roomy = runtime.maxMemory() / runtime.availableProcessors() >= BYTES_FOR_A_SEARCH;
        if (task.instances().stream().anyMatch(instance -> instance.definition() instanceof OwnProblem)) {
            // Its host works on one request at a time.
            return task.instances().stream();
        }
        boolean bounded = task.instances().stream()
                .noneMatch(instance -> instance.definition().open() instanceof GrowingSpace);
        return StreamSupport.stream(task.instances().spliterator(), roomy || bounded);
    }

    public ReferenceSearches searches() {
        return searches;
    }

    /** Runs the task's named heuristics just as a student's would be run. -1 stands for a search that was given up. */
    private Map<String, List<Long>> baselines(Task task) {
        Map<String, List<Long>> all = new LinkedHashMap<>();
        for (String name : task.baselines()) {
            Map<Object, Estimator> prepared = new ConcurrentHashMap<>();
            Function<Definition, Long> count = problem -> expansions(
                    problem.open(),
                    task.ties(),
                    prepared.computeIfAbsent(
                            problem.setting(), any -> catalog.domainOf(problem).heuristic(problem, name)));
            all.put(
                    name,
                    inTurns(task)
                            .map(one -> DomainFault.on(one, () -> count.apply(one.definition())))
                            .toList());
        }
        return all;
    }

    private static long expansions(Space space, Ties ties, Estimator heuristic) {
        try {
            SearchResult result = new GuidedSearch(space, ties, heuristic.on(space)).run(MOST_STATES_OF_A_BASELINE);
            return result.finished() ? result.expansions() : -1;
        } catch (TooManyStatesException e) {
            return -1;
        }
    }
}
