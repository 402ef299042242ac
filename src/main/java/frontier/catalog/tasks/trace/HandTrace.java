package frontier.catalog.tasks.trace;

import static frontier.catalog.tasks.trace.Lesson.BACKS_UP;
import static frontier.catalog.tasks.trace.Lesson.CHEAPER_PATH;
import static frontier.catalog.tasks.trace.Lesson.CLEAR_END;
import static frontier.catalog.tasks.trace.Lesson.DEARER_PATH;
import static frontier.catalog.tasks.trace.Lesson.EARLY_GOAL;
import static frontier.catalog.tasks.trace.Lesson.FIRST_PATHS_STAND;
import static frontier.catalog.tasks.trace.Lesson.MET_AGAIN;
import static frontier.catalog.tasks.trace.Lesson.NOT_BY_F;
import static frontier.catalog.tasks.trace.Lesson.NOT_BY_G;
import static frontier.catalog.tasks.trace.Lesson.NOT_BY_H;
import static frontier.catalog.tasks.trace.Lesson.NO_REOPENING;
import static frontier.catalog.tasks.trace.Lesson.TIE;

import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.depthfirst.DepthFirstRules;
import frontier.common.Decimals;
import frontier.engine.judge.trace.HandSearch;
import frontier.engine.judge.trace.Variant;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskRules;
import frontier.space.DomainRules;
import frontier.space.Space;
import java.util.List;
import java.util.Optional;

/** The searches that can be set as a hand trace, each with what its graphs must teach. These names are stored. */
@SuppressWarnings("ImmutableEnumChecker") // Its records hold only lists that cannot change.
public enum HandTrace implements TaskRules {
    DFS(DepthFirstRules.DFS, 1, new Demands(5, 8, 7, 12, TIE, MET_AGAIN)),
    BFS(BestFirstRules.BFS, 1, new Demands(5, 7, 7, 8, TIE, MET_AGAIN)),
    GREEDY(BestFirstRules.GREEDY, 1, new Demands(5, 5, 7, 8, TIE, NOT_BY_G, NOT_BY_F, BACKS_UP, FIRST_PATHS_STAND)),
    UCS(BestFirstRules.UCS, 1, new Demands(6, 6, 10, 11, TIE, CHEAPER_PATH, DEARER_PATH, EARLY_GOAL, CLEAR_END)),
    ASTAR(
            BestFirstRules.ASTAR,
            1,
            new Demands(6, 6, 10, 11, TIE, CHEAPER_PATH, DEARER_PATH, EARLY_GOAL, NOT_BY_G, NOT_BY_H, CLEAR_END)),
    WASTAR_1_5(BestFirstRules.WASTAR, 1.5, weighted()),
    WASTAR_2(BestFirstRules.WASTAR, 2, weighted()),
    WASTAR_3(BestFirstRules.WASTAR, 3, weighted());

    final Search search;
    final Demands demands;

    HandTrace(Algorithm algorithm, double weight, Demands demands) {
        search = new Search(algorithm).withWeight(weight);
        this.demands = demands;
    }

    private static Demands weighted() {
        return new Demands(5, 6, 9, 11, TIE, CHEAPER_PATH, DEARER_PATH, NOT_BY_F, NOT_BY_H, NO_REOPENING, CLEAR_END);
    }

    /** Nothing for a task of another kind. */
    public static Optional<HandTrace> of(Task task) {
        return task.rules() instanceof HandTrace trace ? Optional.of(trace) : Optional.empty();
    }

    /** Nothing unless the set has a hand trace with this id. */
    public static Optional<HandTrace> in(ProblemSet set, String taskId) {
        return set.tasks().stream()
                .filter(task -> task.id().equals(taskId))
                .findFirst()
                .flatMap(HandTrace::of);
    }

    @Override
    public Optional<Class<?>> api(DomainRules<?> domain) {
        return Optional.empty();
    }

    public String title() {
        return search.algorithm().title() + (search.weight() == 1 ? "" : " with w = " + Decimals.show(search.weight()));
    }

    /** A graph that holds this search's lessons. The same seed gives the same graph. */
    public DrawnGraph draw(String seed) {
        return GraphDrawer.draw(seed, graph -> demands.areMetBy(searches(graph)));
    }

    /** The search at its start, once for each variant of the algorithm. */
    List<HandSearch> searches(DrawnGraph graph) {
        Space space = graph.space();
        return Variant.all(search, space).stream()
                .map(variant -> new HandSearch(space, variant))
                .toList();
    }

    public boolean isStack() {
        return search.algorithm().has(Algorithm.Trait.STACK);
    }

    /** The names of an entry's numbers. A stack's entries have none. */
    public List<String> terms() {
        return isStack() ? List.of() : search.algorithm().wording().terms();
    }

    List<Double> values(HandSearch.Entry entry) {
        return terms().stream()
                .map(term -> switch (term) {
                    case "g" -> entry.g();
                    case "h" -> entry.h();
                    default -> entry.key();
                })
                .toList();
    }

    /** How f is made of g and h. */
    public String formula() {
        return search.weight() == 1 ? "g + h" : "g + " + Decimals.show(search.weight()) + "h";
    }

    public boolean usesCosts() {
        return terms().contains("g");
    }

    public boolean usesEstimates() {
        return terms().contains("h");
    }
}
