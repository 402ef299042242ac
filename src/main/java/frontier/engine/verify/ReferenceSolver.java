package frontier.engine.verify;

import frontier.common.BadFileException;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.judge.References;
import frontier.engine.judge.audit.Audit;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Kind;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.search.Reachable;
import frontier.search.SearchResult;
import frontier.space.Definition;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Computes reference results when they are first asked for, and shares the work among tasks. Thread-safe. */
public final class ReferenceSolver implements References {
    /** In spaces of unbounded size, the references that are there only for comparison give up after this. */
    private static final long MOST_FOR_COMPARISON = 200_000;

    private static final long MOST_FOR_THE_TASK = 6_000_000;
    private static final long MOST_FOR_A_FORMULATION = 1_000_000;
    private static final int MOST_DOTS_SOLVED_FOR_A_PLANNER = 24;
    private static final long BYTES_FOR_A_SEARCH = 400L << 20;
    private static final int MOST_UNSOLVABLE_PLACES = 10;

    private final ReferenceSearches searches = new ReferenceSearches();
    private final Optima optima = new Optima(searches);
    private final Map<Object, Integer> sizes = new ConcurrentHashMap<>();
    private final Runnable onInstance;

    public ReferenceSolver() {
        this(() -> {});
    }

    /** Makes a solver that reports each instance that it finishes, from any thread. */
    public ReferenceSolver(Runnable onInstance) {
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
                baselines.put(task.id(), BaselineHeuristics.expansions(task));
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
        return inTurns(task)
                .map(instance -> {
                    ReferenceResult reference = solve(task, instance);
                    onInstance.run();
                    return reference;
                })
                .toList();
    }

    /** A search of a maze or a puzzle can take much of a small heap, which may be a running server's. */
    static Stream<Instance> inTurns(Task task) {
        Runtime runtime = Runtime.getRuntime();
        boolean roomy = runtime.maxMemory() / runtime.availableProcessors() >= BYTES_FOR_A_SEARCH;
        boolean bounded = task.instances().stream().allMatch(instance -> instance.definition() instanceof Space);
        return StreamSupport.stream(task.instances().spliterator(), roomy || bounded);
    }

    /** An instance's optimal cost, or -1 where there is no path. */
    double optimalCost(Instance instance) {
        return solved(instance).cost();
    }

    private Optima.Solved solved(Instance instance) {
        return optima.of(instance.definition())
                .orElseThrow(() -> new BadFileException(
                        instance.origin(),
                        instance.name()
                                + " is too hard for the references to find its optimal cost. Make it smaller."));
    }

    private ReferenceResult solve(Task task, Instance instance) {
        if (task.kind() instanceof Kind.Planner) {
            return forPlanner(instance);
        }
        Optima.Solved solved = solved(instance);
        if (solved.cost() == SearchResult.NO_PATH) {
            requireExhaustible(task, instance);
        }
        if (task.kind() instanceof Kind.Search search) {
            ReferenceResult reference = forSolver(task, search.algorithm(), instance, solved.cost());
            return reference.withTieRange(
                    TieRanges.of(search, instance.definition(), reference).orElse(null));
        }
        return task.kind() instanceof Kind.Estimator
                ? forHeuristic(task, instance.definition(), solved)
                : forFormulation(task, instance, solved.cost());
    }

    private ReferenceResult forSolver(Task task, Algorithm asked, Instance instance, double cost) {
        Definition definition = instance.definition();
        Map<Algorithm, SearchResult> results = new LinkedHashMap<>();
        boolean twoWay = definition.open().goal() != Space.NO_STATE;
        Stream.of(Algorithm.ASTAR, Algorithm.BIASTAR, Algorithm.MM, Algorithm.UCS)
                .filter(algorithm -> twoWay || !algorithm.isTwoWay())
                .forEach(algorithm ->
                        results.put(algorithm, searches.run(task, definition, algorithm, MOST_FOR_COMPARISON)));
        Algorithm own = asked == Algorithm.ANY ? Algorithm.ASTAR : asked;
        if (!results.containsKey(own) || !results.get(own).finished()) {
            // Budgets follow this search, so without it a correct solver would be refused.
            results.put(own, finished(searches.run(task, definition, own, MOST_FOR_THE_TASK), instance));
        }
        double fewestSteps = 0;
        if (own.promise() == Algorithm.Promise.FEWEST_STEPS) {
            boolean unitCosts = definition instanceof PuzzleDefinition
                    || (definition instanceof PacmanDefinition pacman && pacman.cost() == PacmanDefinition.Cost.UNIT);
            fewestSteps = unitCosts
                    ? cost
                    : finished(searches.run(task, definition, Algorithm.BFS, MOST_FOR_THE_TASK), instance)
                            .cost();
        }
        return reference(cost, (int) fewestSteps, results, 0, List.of());
    }

    private ReferenceResult forHeuristic(Task task, Definition definition, Optima.Solved solved) {
        SearchResult usual = searches.run(task, definition, Algorithm.ASTAR, MOST_FOR_COMPARISON);
        // Every board that can reach one goal can reach every other such board.
        boolean shared = definition instanceof PuzzleDefinition && solved.cost() != SearchResult.NO_PATH;
        int states = sizes.computeIfAbsent(
                shared ? definition.setting() : definition, any -> countStates(definition.open()));
        return reference(solved.cost(), 0, Map.of(Algorithm.ASTAR, usual), states, solved.actions());
    }

    private ReferenceResult forFormulation(Task task, Instance instance, double cost) {
        SearchResult breadthFirst =
                finished(searches.run(task, instance.definition(), Algorithm.BFS, MOST_FOR_A_FORMULATION), instance);
        int states = Reachable.within(instance.definition().open(), cost < 0 ? Integer.MAX_VALUE : (int) cost);
        return reference(cost, 0, Map.of(Algorithm.BFS, breadthFirst), states, List.of());
    }

    private static SearchResult finished(SearchResult result, Instance instance) {
        if (!result.finished()) {
            throw new BadFileException(
                    instance.origin(),
                    instance.name() + " is too large for this task: its reference algorithm gave up. Make it smaller.");
        }
        return result;
    }

    /** Counts no further than the audit would go. */
    private static int countStates(Space space) {
        try {
            return Reachable.from(space, new int[] {space.start()}, Audit.EXHAUSTIVE_STATES)
                    .cardinality();
        } catch (TooManyStatesException e) {
            return Audit.EXHAUSTIVE_STATES + 1;
        }
    }

    private static ReferenceResult reference(
            double cost, int fewestSteps, Map<Algorithm, SearchResult> results, int states, List<String> path) {
        Map<String, Long> expansions = new LinkedHashMap<>();
        Map<String, Double> costs = new LinkedHashMap<>();
        results.forEach((algorithm, result) -> {
            if (result.finished()) {
                expansions.put(nameOf(algorithm), result.expansions());
                costs.put(nameOf(algorithm), result.cost());
            }
        });
        return new ReferenceResult(cost, fewestSteps, expansions, costs, states, path, null);
    }

    /** A reference's name in reports. */
    static String nameOf(Algorithm algorithm) {
        return algorithm == Algorithm.UCS ? "dijkstra" : algorithm.key();
    }

    private ReferenceResult forPlanner(Instance instance) {
        PacmanDefinition pacman = (PacmanDefinition) instance.definition();
        if (!pacman.isSolvable()) {
            throw new BadFileException(
                    instance.origin(), instance.name() + " has no solution, which a planner has no way to say.");
        }
        Double cost = pacman.goal().isTour() && pacman.layout().targets().size() > MOST_DOTS_SOLVED_FOR_A_PLANNER
                ? null
                : optima.of(pacman).map(Optima.Solved::cost).orElse(null);
        return new ReferenceResult(cost, 0, Map.of(), Map.of(), 0, List.of(), null);
    }

    private static void requireExhaustible(Task task, Instance instance) {
        if (task.kind() instanceof Kind.Search search && search.algorithm().deepens()) {
            throw new BadFileException(
                    instance.origin(),
                    instance.name() + " has no solution, so "
                            + search.algorithm().title() + " might never end.");
        }
        if (instance.definition() instanceof PuzzleDefinition puzzle
                && puzzle.goal().size() >= MOST_UNSOLVABLE_PLACES
                && Math.min(puzzle.goal().rows(), puzzle.goal().columns()) > 1) {
            throw new BadFileException(
                    instance.origin(),
                    instance.name() + " has no solution, and too many positions for a search to prove that.");
        }
    }
}
