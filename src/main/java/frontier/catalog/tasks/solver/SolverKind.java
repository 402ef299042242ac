package frontier.catalog.tasks.solver;

import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.bidirectional.Bidirectional;
import frontier.catalog.algorithms.bidirectional.BidirectionalRules;
import frontier.catalog.algorithms.bidirectional.Floor;
import frontier.catalog.algorithms.depthfirst.DepthFirstRules;
import frontier.catalog.tasks.solver.probes.Probes;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.TaskKind;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.trace.SolverRules;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import frontier.search.SearchResult;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.Space;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code kind: solver}: the student writes a search algorithm, which runs on any domain. */
public final class SolverKind extends TaskKind {
    /** The most expansions that a task's own algorithm may need on one instance. */
    static final long MOST_FOR_THE_TASK = 6_000_000;

    private static final SearchResult NOT_RUN = new SearchResult(SearchResult.GAVE_UP, 0);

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
            BidirectionalRules.MM,
            BidirectionalRules.BIBS);

    /** Where a key can fall along a path, as in greedy search, a tree's size has no useful bound.  */
    private static final List<Algorithm> WITH_TREE_FORMS =
            List.of(DepthFirstRules.DFS, BestFirstRules.BFS, BestFirstRules.UCS, BestFirstRules.ASTAR);

    public SolverKind() {
        super(
                "solver",
                "algorithm",
                "heuristic",
                "sides",
                "reopening",
                "duplicates",
                "weight",
                "depth",
                "ties",
                "steps",
                "stepsPerExpansion",
                "probes");
    }

    @Override
    public List<ReferenceAlgorithm> yardsticks() {
        return List.of(Floor.REFERENCE);
    }

    @Override
    public SolverTask read(YamlFields task, Catalog catalog) {
        Optional<String> sides = task.attempt("sides", value -> value.oneOf(List.of("least", "any")));
        boolean reopening = task.flag("reopening");
        boolean tree = task.attempt("duplicates", value -> value.oneOf(List.of("graph", "tree")))
                .equals(Optional.of("tree"));
        double weight = task.attempt("weight", value -> value.number(1, 1000)).orElse(1.0);
        long depth = task.attempt("depth", value -> value.whole(1, 1000)).orElse(1L);
        Optional<Long> stepsPerExpansion = task.attempt("stepsPerExpansion", value -> value.whole(100, 1_000_000));
        boolean probed = task.attempt("probes", YamlValue::flag).orElse(true);
        // Last, since nothing can stand in for a wrong one.
        Algorithm algorithm = task.required("algorithm")
                .oneOf(List.copyOf(catalog.algorithms().keySet()), Algorithm::key);
        requireOnlyFor(BestFirstRules.WASTAR, "weight", algorithm, task);
        requireOnlyFor(DepthFirstRules.DLS, "depth", algorithm, task);
        if (task.has("duplicates") && !WITH_TREE_FORMS.contains(algorithm)) {
            task.required("duplicates")
                    .tell("\"duplicates\" goes only with "
                            + WITH_TREE_FORMS.stream().map(Algorithm::key).collect(Collectors.joining(", ")) + ".");
        }
        return new SolverTask(
                rules(new Search(
                        algorithm,
                        sides.equals(Optional.of("any")),
                        reopening,
                        tree && WITH_TREE_FORMS.contains(algorithm),
                        algorithm.isLimited() ? depth : weight)),
                probed ? new Probes() : null,
                stepsPerExpansion.orElse(null));
    }

    private static void requireOnlyFor(Algorithm owner, String key, Algorithm asked, YamlFields task) {
        if (asked.equals(owner)) {
            task.attemptRequired(key, value -> value);
        } else {
            task.optional(key)
                    .ifPresent(
                            value -> value.tell("\"" + key + "\" goes only with \"algorithm: " + owner.key() + "\"."));
        }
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
        Space space = problem.open();
        if (search.algorithm().isTwoWay() && space.goal() == Space.NO_STATE) {
            throw instance.error(
                    "cannot be searched from both ends. A domain's read must give a TwoWayProblem for that.");
        }
        double cost = searches.optimum(task, instance).cost();
        Map<String, SearchResult> results = new LinkedHashMap<>();
        for (ReferenceAlgorithm other : COMPARED) {
            if (space.goal() != Space.NO_STATE || !other.algorithm().isTwoWay()) {
                results.put(other.name(), searches.compare(other, problem, task.ties()));
            }
        }
        // A reference with a limit may be as slow as the tree is large. Any other tree is counted with the reference's
        // help.
        long treeSize = search.algorithm().isLimited() ? TreeSizes.of(search, instance) : 0;
        ReferenceAlgorithm own = searches.catalog().referenceOf(search.algorithm());
        results.compute(
                own.name(),
                (name, known) -> known != null && known.finished()
                        ? known
                        : searches.finish(own, instance, search.weight(), task.ties(), MOST_FOR_THE_TASK));
        if (search.tree()) {
            treeSize = TreeSizes.of(search, instance);
        }
        if (results.getOrDefault(Bidirectional.BIASTAR.name(), NOT_RUN).finished() && !search.reopening()) {
            results.put(InstanceReport.FLOOR, searches.compare(Floor.REFERENCE, problem, Ties.DEEPER));
        }
        double fewestSteps = 0;
        if (search.algorithm().countsSteps()) {
            fewestSteps = searches.catalog().domainOf(problem).hasUnitCosts(problem)
                    ? cost
                    : searches.finish(BestFirst.BFS, instance, 1, task.ties(), MOST_FOR_THE_TASK)
                            .cost();
        }
        ReferenceResult reference = ReferenceResult.of(cost, (int) fewestSteps, results, 0, List.of())
                .withTreeSize(treeSize);
        boolean hasRange = !search.reopening()
                && !search.tree()
                && !space.hasBlockedEnd()
                && !search.algorithm().has(Algorithm.Trait.ANY_ORDER);
        return hasRange
                ? reference.withTieRange(
                        own.tieRule().range(search, problem, reference).orElse(null))
                : reference;
    }

    @Override
    public List<String> notes(Task task, List<ReferenceResult> references) {
        boolean informed = task.rules().search().orElseThrow().algorithm().trustsHeuristic();
        String ties = informed ? ", and to break ties toward the larger g" : "";
        return IntStream.range(0, references.size())
                .filter(i -> references.get(i).treeSize() > MOST_FOR_THE_TASK)
                .mapToObj(i ->
                        "on " + task.instances().get(i).name() + ", a search that remembers nothing may not finish. The"
                                + " statement must tell students to skip the states on the current path" + ties + ".")
                .limit(1)
                .toList();
    }
}
