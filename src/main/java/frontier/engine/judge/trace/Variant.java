package frontier.engine.judge.trace;

import frontier.common.Decimals;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.search.Priority;
import frontier.space.Space;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One legitimate way to read an algorithm's definition. A run is right if a single variant fits all of it.
 *
 * @param reopens whether a cheaper path puts a closed state back on OPEN; on a stack, whether a state that is generated
 *     again moves to the top, as it does when states are marked only as they are taken
 */
public record Variant(Search search, boolean reopens, Priority priority) {
    /** The first is the one that the references follow. */
    public static List<Variant> all(Search search, Space space) {
        List<Priority> priorities = search.algorithm().priorities().of(search.weight(), space.leastStepCost());
        // Within a limit, a state that is reached in fewer moves has more of them left.
        return (search.algorithm().isLimited() ? Stream.of(true) : Stream.of(true, false))
                .flatMap(reopens -> priorities.stream().map(priority -> new Variant(search, reopens, priority)))
                .toList();
    }

    Algorithm algorithm() {
        return search.algorithm();
    }

    public boolean isStack() {
        return algorithm().has(Algorithm.Trait.STACK);
    }

    /** Whether generating a goal is all that the algorithm has to do. */
    boolean stopsAtAnyGoal() {
        return algorithm().promise() == Algorithm.Promise.NONE || countsSteps();
    }

    /** Whether its rounds are bounded by cost, as IDA*'s are. */
    boolean deepensByCost() {
        return algorithm().deepens() && !countsSteps();
    }

    boolean countsSteps() {
        return algorithm().countsSteps();
    }

    /** The key's name. */
    String symbol() {
        return words(Algorithm.Wording::symbol);
    }

    String words(Function<Algorithm.Wording, String> part) {
        return part.apply(algorithm().wording()).replace("%s", Decimals.show(search.weight()));
    }
}
