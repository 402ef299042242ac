package frontier.catalog.tasks.trace;

import frontier.engine.judge.trace.HandSearch;
import java.util.List;
import org.apache.commons.lang3.IntegerRange;

/** What a graph must give under every order of ties: about as much work as anyone else's, and some lessons. */
record Demands(IntegerRange expansions, IntegerRange entries, List<Lesson> lessons) {
    Demands(int leastExpansions, int mostExpansions, int leastEntries, int mostEntries, Lesson... lessons) {
        this(
                IntegerRange.of(leastExpansions, mostExpansions),
                IntegerRange.of(leastEntries, mostEntries),
                List.of(lessons));
    }

    boolean areMetBy(List<HandSearch> variants) {
        return variants.stream().allMatch(search -> Expansion.inEveryRun(search, this::areMetIn));
    }

    private boolean areMetIn(List<Expansion> run) {
        return expansions.contains(run.size())
                && entries.contains((int) run.stream()
                        .flatMap(step -> step.offers().stream())
                        .filter(offer -> offer.effect().writesEntry())
                        .count())
                && lessons.stream().allMatch(lesson -> lesson.holdsIn(run));
    }
}
