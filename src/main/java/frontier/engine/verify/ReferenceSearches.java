package frontier.engine.verify;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Kind;
import frontier.engine.problemset.Task;
import frontier.search.BestFirst;
import frontier.search.Bidirectional;
import frontier.search.DepthFirst;
import frontier.search.SearchResult;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Runs reference algorithms by name, each once for a problem however many tasks ask. Thread-safe. */
public final class ReferenceSearches {
    private record Key(Definition definition, Algorithm algorithm, double weight, Ties ties, long most) {}

    private final Map<Key, SearchResult> known = new ConcurrentHashMap<>();

    /** A search that could go on for ever, or fill the heap, gives up after {@code most} expansions. */
    SearchResult run(Task task, Definition definition, Algorithm algorithm, long most) {
        double weight =
                algorithm == Algorithm.WASTAR && task.kind() instanceof Kind.Search search ? search.weight() : 1;
        boolean mayNotEnd =
                definition instanceof PuzzleDefinition || definition instanceof PacmanDefinition || algorithm.deepens();
        return run(new Key(definition, algorithm, weight, task.ties(), mayNotEnd ? most : Long.MAX_VALUE));
    }

    /** For grids and graphs, which it always finishes. */
    SearchResult dijkstra(Definition definition) {
        return run(new Key(definition, Algorithm.UCS, 1, Ties.DEEPER, Long.MAX_VALUE));
    }

    private SearchResult run(Key key) {
        return known.computeIfAbsent(
                key, any -> search(key.definition.open(), key.algorithm, key.weight, key.ties, key.most));
    }

    /** Runs one algorithm afresh. It gives up after {@code most} expansions. */
    public static SearchResult search(Space space, Algorithm algorithm, double weight, Ties ties, long most) {
        BestFirst bestFirst = new BestFirst(ties, most);
        try {
            return switch (algorithm) {
                case DFS -> new DepthFirst(most).graphSearch(space);
                case BFS -> bestFirst.breadthFirst(space);
                case IDDFS -> new DepthFirst(most).iterativeDeepening(space);
                case GREEDY -> bestFirst.greedy(space);
                case UCS -> bestFirst.dijkstra(space);
                case ASTAR, ANY -> bestFirst.aStar(space);
                case IDASTAR -> new DepthFirst(most).idaStar(space);
                case WASTAR -> bestFirst.weighted(space, weight);
                case BIASTAR -> new Bidirectional(most).biAStar(space);
                case MM -> new Bidirectional(most).mm(space);
            };
        } catch (TooManyStatesException e) {
            return new SearchResult(SearchResult.GAVE_UP, most);
        }
    }
}
