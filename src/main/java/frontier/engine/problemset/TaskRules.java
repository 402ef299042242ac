package frontier.engine.problemset;

import frontier.space.DomainRules;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/** What one task asks for, as its kind has read it. A kit holds a copy, so it must not refer to a reference solver. */
public interface TaskRules extends Serializable {
    /** The interface that a student's class implements on a domain. Nothing if the task cannot be set on that. */
    Optional<Class<?>> api(DomainRules<?> domain);

    /** The search that the student writes, if they write one. */
    default Optional<Search> search() {
        return Optional.empty();
    }

    /** The judge's own search that the student's estimates guide, if they write a heuristic. */
    default Optional<Search> guidedSearch() {
        return Optional.empty();
    }

    /** Whether tiers and leaderboards go by total cost, rather than by expansions. */
    default boolean ranksByCost() {
        return false;
    }

    /** Whether that total is given as a multiple of the total optimal cost. */
    default boolean ranksByRatio() {
        return false;
    }

    /** Whether an answer may trade cost for expansions, so that a leaderboard shows both. */
    default boolean tradesCost() {
        return false;
    }

    /** What a replay of the task leaves out. */
    default List<String> replayNotes() {
        return List.of();
    }
}
