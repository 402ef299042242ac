package frontier.catalog.tasks.solver;

import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.bidirectional.Bidirectional;
import frontier.catalog.algorithms.bidirectional.BidirectionalRules;
import frontier.catalog.algorithms.depthfirst.DepthFirstRules;
import frontier.catalog.tasks.solver.probes.Probes;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.TaskKind;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.trace.SolverRules;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import frontier.search.SearchResult;
import frontier.space.Definition;
import frontier.space.Space;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code kind: solver}: the student writes a search algorithm, which runs on any domain. */
public final class SolverKind extends TaskKind {
    private static final long MOST_FOR_THE_TASK = 6_000_000;

    /** Every solver is compared with those of these that can search its instance. */
    private static final List<ReferenceAlgorithm> COMPARED =
            List.of(BestFirst.ASTAR, Bidirectional.BIASTAR, Bidirectional.MM, BestFirst.UCS);

    /** The algorithms that students hand in as one another. */
    private static final List<Algorithm> LOOKALIKES = List.of(
            BestFirstRules.BFS,
            BestFirstRules.UCS,
            BestFirstRules.ASTAR,
            BestFirstRules.GREEDY,
            DepthFirstRules.DFS,
            BidirectionalRules.BIASTAR,
            BidirectionalRules.MM);

    public SolverKind() {
        super("solver", "algorithm", "heuristic", "sides", "reopening", "weight", "ties", "steps", "probes");
    }

    @Override
    public SolverTask read(YamlFields task, Catalog catalog) {
        Optional<String> sides = task.attempt("sides", value -> value.oneOf(List.of("least", "any")));
        boolean reopening = task.flag("reopening");
        double weight = task.attempt("weight", value -> value.number(1, 1000)).orElse(1.0);
        boolean probed = task.attempt("probes", YamlValue::flag).orElse(true);
        // Last, since nothing can stand in for a wrong one.
        Algorithm algorithm = task.required("algorithm")
                .oneOf(List.copyOf(catalog.algorithms().keySet()), Algorithm::key);
        if (algorithm.promise() == Algorithm.Promise.BOUNDED) {
            task.attemptRequired("weight", value -> value);
        } else {
            task.optional("weight").ifPresent(value -> value.tell("\"weight\" goes only with \"algorithm: wastar\"."));
        }
        return new SolverTask(
                rules(new Search(algorithm, sides.equals(Optional.of("any")), reopening, weight)),
                probed ? new Probes() : null);
    }

    public static SolverRules rules(Search search) {
        Algorithm asked = search.algorithm();
        return new SolverRules(
                search,
                LOOKALIKES.stream()
                        .filter(other -> !other.equals(asked) && other.isTwoWay() == asked.isTwoWay())
                        // With unit costs BFS and UCS cannot be told apart, and those who were asked for a heuristic
                        // search have forgotten h.
                        .filter(other -> !other.equals(BestFirstRules.BFS) || !asked.trustsHeuristic())
                        .toList());
    }

    @Override
    public ReferenceResult reference(Task task, Instance instance, ReferenceSearches searches) {
        Search search = task.rules().search().orElseThrow();
        Definition problem = instance.definition();
        double cost = searches.optimum(task, instance).cost();
        Space space = problem.open();
        Map<String, SearchResult> results = new LinkedHashMap<>();
        for (ReferenceAlgorithm other : COMPARED) {
            if (space.goal() != Space.NO_STATE || !other.algorithm().isTwoWay()) {
                results.put(other.name(), searches.compare(other, problem, task.ties()));
            }
        }
        ReferenceAlgorithm own = searches.catalog().referenceOf(search.algorithm());
        results.compute(
                own.name(),
                (name, known) -> known != null && known.finished()
                        ? known
                        : searches.finish(own, instance, search.weight(), task.ties(), MOST_FOR_THE_TASK));
        double fewestSteps = 0;
        if (search.algorithm().promise() == Algorithm.Promise.FEWEST_STEPS) {
            fewestSteps = searches.catalog().domainOf(problem).hasUnitCosts(problem)
                    ? cost
                    : searches.finish(BestFirst.BFS, instance, 1, task.ties(), MOST_FOR_THE_TASK)
                            .cost();
        }
        ReferenceResult reference = ReferenceResult.of(cost, (int) fewestSteps, results, 0, List.of());
        boolean hasRange = !search.reopening()
                && !space.hasBlockedEnd()
                && !search.algorithm().has(Algorithm.Trait.ANY_ORDER);
        return hasRange
                ? reference.withTieRange(
                        own.tieRule().range(search, problem, reference).orElse(null))
                : reference;
    }
}
