package frontier.testing;

import frontier.catalog.BuiltIn;
import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.problemset.Algorithm;
import frontier.search.SearchResult;
import frontier.search.Ties;
import frontier.space.Space;

/** The references, for tests that need no budget. */
public final class Searches {
    private Searches() {}

    public static SearchResult run(ReferenceAlgorithm reference, Space space) {
        return reference.search(space, 1, Ties.DEEPER, Long.MAX_VALUE);
    }

    public static Algorithm algorithm(String key) {
        return BuiltIn.CATALOG.algorithms().keySet().stream()
                .filter(algorithm -> algorithm.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow();
    }
}
