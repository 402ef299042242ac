package frontier.verify;

import frontier.domain.Definition;
import frontier.domain.PackedSpace;
import frontier.domain.PacmanDefinition;
import frontier.domain.PuzzleDefinition;
import frontier.domain.Space;
import frontier.domain.TooManyStatesException;
import frontier.files.BadFileException;
import frontier.judge.Reference;
import frontier.judge.ReferenceTable;
import frontier.judge.References;
import frontier.judge.audit.Audit;
import frontier.problemset.Algorithm;
import frontier.problemset.Instance;
import frontier.problemset.Kind;
import frontier.problemset.ProblemSet;
import frontier.problemset.Task;
import frontier.search.BestFirst;
import frontier.search.Bidirectional;
import frontier.search.DepthFirst;
import frontier.search.Reachable;
import frontier.search.SearchResult;
import frontier.search.Ties;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Computes reference results when they are first asked for, and shares the work among tasks. Thread-safe. */
public final class ReferenceSolver implements References {
    /** In spaces of unbounded size, the references that are there only for comparison give up after this. */
    private static final long MOST_FOR_COMPARISON = 200_000;

    private static final long MOST_FOR_THE_TASK = 6_000_000;
    private static final int MOST_DOTS_SOLVED_FOR_A_PLANNER = 24;
    private static final int MOST_UNSOLVABLE_PLACES = 10;

    private record Key(Definition definition, Algorithm algorithm, double weight, Ties ties, long most) {}

    private final Optima optima = new Optima();
    private final Map<Key, SearchResult> searches = new ConcurrentHashMap<>();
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
        Map<String, List<Reference>> byTask = new LinkedHashMap<>();
        Map<String, Map<String, List<Long>>> baselines = new LinkedHashMap<>();
        Set<String> problems = new LinkedHashSet<>();
        for (Task task : set.codeTasks()) {
            try {
                byTask.put(task.id(), of(task));
                baselines.put(task.id(), Baselines.expansions(task));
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
    public List<Reference> of(Task task) {
        return task.instances().parallelStream()
                .map(instance -> {
                    Reference reference = solve(task, instance);
                    onInstance.run();
                    return reference;
                })
                .toList();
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

    private Reference solve(Task task, Instance instance) {
        Definition definition = instance.definition();
        if (task.kind() instanceof Kind.Planner) {
            return forPlanner(instance);
        }
        Optima.Solved solved = solved(instance);
        if (solved.cost() == SearchResult.NO_PATH) {
            requireExhaustible(task, instance);
        }
        Map<Algorithm, SearchResult> results = new LinkedHashMap<>();
        int fewestSteps = 0;
        int states = 0;
        if (task.kind() instanceof Kind.Search search) {
            boolean twoWay = definition.open().goal() != Space.NO_STATE;
            Stream.of(Algorithm.ASTAR, Algorithm.BIASTAR, Algorithm.MM, Algorithm.UCS)
                    .filter(algorithm -> twoWay || !algorithm.isTwoWay())
                    .forEach(algorithm -> results.put(
                            algorithm, run(new Key(definition, algorithm, 1, task.ties(), MOST_FOR_COMPARISON))));
            Algorithm own = search.algorithm() == Algorithm.ANY ? Algorithm.ASTAR : search.algorithm();
            if (!results.containsKey(own) || !results.get(own).finished()) {
                results.put(own, run(new Key(definition, own, search.weight(), task.ties(), MOST_FOR_THE_TASK)));
            }
            if (own.promise() == Algorithm.Promise.FEWEST_STEPS) {
                fewestSteps = (int)
                        (definition instanceof PuzzleDefinition
                                ? solved.cost()
                                : BestFirst.USUAL
                                        .breadthFirst(definition.open())
                                        .cost());
            }
        } else if (task.kind() instanceof Kind.Estimator) {
            results.put(
                    Algorithm.ASTAR, run(new Key(definition, Algorithm.ASTAR, 1, task.ties(), MOST_FOR_COMPARISON)));
            // Every board that can reach one goal can reach every other such board.
            boolean shared = definition instanceof PuzzleDefinition && solved.cost() != SearchResult.NO_PATH;
            states = sizes.computeIfAbsent(shared ? definition.setting() : definition, any -> {
                Space space = definition.open();
                return Reachable.from(space, new int[] {space.start()}, Audit.EXHAUSTIVE_STATES)
                        .cardinality();
            });
        } else {
            results.put(Algorithm.BFS, run(new Key(definition, Algorithm.BFS, 1, Ties.FIFO, 5 * MOST_FOR_COMPARISON)));
            if (!results.get(Algorithm.BFS).finished()) {
                throw new BadFileException(
                        instance.origin(),
                        instance.name() + " is too large for breadth-first search. Make it smaller.");
            }
            states = Reachable.within(definition.open(), solved.cost() < 0 ? Integer.MAX_VALUE : (int) solved.cost());
        }
        Map<String, Long> expansions = new LinkedHashMap<>();
        Map<String, Double> costs = new LinkedHashMap<>();
        results.forEach((algorithm, result) -> {
            if (result.finished()) {
                expansions.put(nameOf(algorithm), result.expansions());
                costs.put(nameOf(algorithm), result.cost());
            }
        });
        List<String> path = task.kind() instanceof Kind.Estimator ? solved.actions() : List.of();
        return new Reference(solved.cost(), fewestSteps, expansions, costs, states, path);
    }

    /** A reference's name in reports. */
    static String nameOf(Algorithm algorithm) {
        return algorithm == Algorithm.UCS ? "dijkstra" : algorithm.key();
    }

    private Reference forPlanner(Instance instance) {
        PacmanDefinition pacman = (PacmanDefinition) instance.definition();
        int[] distances = pacman.layout().distancesFrom(pacman.layout().origin());
        Predicate<Integer> reachable = cell -> distances[cell] < distances.length;
        List<Integer> targets = pacman.layout().targets();
        if (!(pacman.goal().isTour()
                ? targets.stream().allMatch(reachable)
                : targets.stream().anyMatch(reachable))) {
            throw new BadFileException(
                    instance.origin(), instance.name() + " has no solution, which a planner has no way to say.");
        }
        Double cost = pacman.goal().isTour() && targets.size() > MOST_DOTS_SOLVED_FOR_A_PLANNER
                ? null
                : optima.of(pacman).map(Optima.Solved::cost).orElse(null);
        return new Reference(cost, 0, Map.of(), Map.of(), 0, List.of());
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

    private SearchResult run(Key key) {
        return searches.computeIfAbsent(key, ReferenceSolver::search);
    }

    private static SearchResult search(Key key) {
        Space space = key.definition.open();
        long most = space instanceof PackedSpace || key.algorithm.deepens() ? key.most : Long.MAX_VALUE;
        BestFirst bestFirst = new BestFirst(key.ties, most);
        try {
            return switch (key.algorithm) {
                case DFS -> new DepthFirst(most).graphSearch(space);
                case BFS -> bestFirst.breadthFirst(space);
                case IDDFS -> new DepthFirst(most).iterativeDeepening(space);
                case GREEDY -> bestFirst.greedy(space);
                case UCS -> bestFirst.dijkstra(space);
                case ASTAR, ANY -> bestFirst.aStar(space);
                case IDASTAR -> new DepthFirst(most).idaStar(space);
                case WASTAR -> bestFirst.weighted(space, key.weight);
                case BIASTAR -> new Bidirectional(most).biAStar(space);
                case MM -> new Bidirectional(most).mm(space);
            };
        } catch (TooManyStatesException e) {
            return new SearchResult(SearchResult.GAVE_UP, most);
        }
    }
}
