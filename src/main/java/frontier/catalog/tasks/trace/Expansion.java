package frontier.catalog.tasks.trace;

import frontier.engine.judge.trace.HandSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One right step of a search.
 *
 * @param open as it was before the step
 * @param tied whether another state could have been taken instead
 * @param leavesTie whether several states could be taken next
 */
record Expansion(
        HandSearch.Entry taken,
        List<HandSearch.Entry> open,
        boolean tied,
        List<HandSearch.Offer> offers,
        boolean leavesTie) {
    /** Each way to go on until the search may stop. */
    static Stream<List<Expansion>> runs(HandSearch search) {
        Stream.Builder<List<Expansion>> runs = Stream.builder();
        inEveryRun(search, run -> {
            runs.add(run);
            return true;
        });
        return runs.build();
    }

    /** Whether a test holds of each way to go on until the search may stop, one for each order of its ties. */
    static boolean inEveryRun(HandSearch search, Predicate<List<Expansion>> test) {
        return inEveryRun(search.copy(), List.of(), test);
    }

    private static boolean inEveryRun(HandSearch search, List<Expansion> done, Predicate<List<Expansion>> test) {
        if (search.mayStop()) {
            return test.test(done);
        }
        List<HandSearch.Entry> open = search.open();
        List<HandSearch.Entry> choices = search.choices();
        boolean tied = choices.size() > 1;
        return choices.stream().allMatch(choice -> {
            HandSearch next = tied ? search.copy() : search;
            List<Expansion> longer = new ArrayList<>(done);
            List<HandSearch.Offer> offers = next.expand(choice.state());
            longer.add(new Expansion(choice, open, tied, offers, next.choices().size() > 1));
            return inEveryRun(next, longer, test);
        });
    }
}
