package frontier.catalog.algorithms.bestfirst;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Algorithm.Promise;
import frontier.engine.problemset.Algorithm.Trait;
import frontier.engine.problemset.Algorithm.Wording;
import frontier.search.Priority;
import java.util.List;
import java.util.Set;

/** What the one-way best-first searches promise, and how each orders OPEN. */
public final class BestFirstRules {
    public static final Algorithm BFS = new Algorithm(
            "bfs",
            "breadth-first search",
            Promise.FEWEST_STEPS,
            Set.of(),
            (weight, step) -> List.of(Priority.G),
            Wording.orderedBy("depth", "depth").asking("Is OPEN a queue, first in and first out"));

    public static final Algorithm GREEDY = new Algorithm(
            "greedy",
            "greedy best-first search",
            Promise.NONE,
            Set.of(),
            (weight, step) -> List.of(Priority.H),
            Wording.orderedBy("h", "g", "h"));

    public static final Algorithm UCS = new Algorithm(
            "ucs",
            "uniform-cost search (Dijkstra's algorithm)",
            Promise.CHEAPEST,
            Set.of(),
            (weight, step) -> List.of(Priority.G),
            Wording.orderedBy("g", "g"));

    public static final Algorithm ASTAR = new Algorithm(
            "astar",
            "A*",
            Promise.CHEAPEST,
            Set.of(Trait.KEEPS_PEAK),
            (weight, step) -> List.of(Priority.F),
            Wording.orderedBy("g + h", "g", "h", "f"));

    public static final Algorithm WASTAR = new Algorithm(
            "wastar",
            "weighted A*",
            Promise.BOUNDED,
            Set.of(),
            (weight, step) -> List.of(Priority.weighted(weight)),
            Wording.orderedBy("g + %sh", "g", "h", "f").named("g + %sh"));

    public static final Algorithm ANY = new Algorithm(
            "any",
            "any optimal search",
            Promise.CHEAPEST,
            Set.of(Trait.ANY_ORDER),
            ASTAR.priorities(),
            ASTAR.wording());

    private BestFirstRules() {}
}
