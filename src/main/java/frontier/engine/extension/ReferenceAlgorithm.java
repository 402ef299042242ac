package frontier.engine.extension;

import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.report.TieRange;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.search.SearchResult;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.Space;
import frontier.space.TooManyStatesException;
import java.util.Optional;

/**
 * The judge's own implementation of an algorithm. It is apart from the {@link Algorithm}, so that no kit links to it.
 *
 * @param name as reports store it
 * @param shortTitle for the head of a column
 */
public record ReferenceAlgorithm(
        Algorithm algorithm, String name, String shortTitle, Searcher searcher, TieRule tieRule) {
    @FunctionalInterface
    public interface Searcher {
        SearchResult search(Space space, double weight, Ties ties, long most);
    }

    /** The expansions of the textbook form over every way of breaking ties, where they can be counted. */
    @FunctionalInterface
    public interface TieRule {
        Optional<TieRange> range(Search search, Definition problem, ReferenceResult reference);
    }

    /** One that reports store under its algorithm's key, and that has no tie range. */
    public ReferenceAlgorithm(Algorithm algorithm, String shortTitle, Searcher searcher) {
        this(algorithm, algorithm.key(), shortTitle, searcher, (search, problem, reference) -> Optional.empty());
    }

    public ReferenceAlgorithm withTies(TieRule rule) {
        return new ReferenceAlgorithm(algorithm, name, shortTitle, searcher, rule);
    }
    /** Runs it afresh. It gives up after {@code most} expansions. */
    public SearchResult search(Space space, double weight, Ties ties, long most) {
        try {
            return searcher.search(space, weight, ties, most);
        } catch (TooManyStatesException e) {
            return new SearchResult(SearchResult.GAVE_UP, most);
        }
    }
}
