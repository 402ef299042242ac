package frontier.engine.extension;

import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.YamlValue;
import frontier.space.Definition;
import frontier.space.DomainRules;
import frontier.space.Estimator;
import frontier.space.Space;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;

/** What the judge needs of a domain beyond its {@link DomainRules}: to read its problems, solve them and show them. */
public interface Domain<D extends Definition> {
    DomainRules<D> rules();

    /** The keys that one of its entries in set.yaml may have. */
    List<String> keys();

    /** A reader for one set, which may remember the files that it has read. */
    Reader reader();

    @FunctionalInterface
    interface Reader {
        List<Instance> read(YamlValue entry, EntryContext context);
    }

    /** What is probably not as the author meant it, where solvers are to run a search on the problem. */
    default Optional<String> warning(D problem, Search search) {
        return Optional.empty();
    }

    /** Why an instance's file lists another cost than the optimal. {@code fits} tests a cost against the listed one. */
    default String explainListedCost(D problem, DoublePredicate fits) {
        return "";
    }

    /** A cheapest path, by the quickest method that is sure to be right. Nothing if that takes more than the effort. */
    Optional<Solved> solve(D problem, Effort effort, ReferenceSearches searches);

    /** Whether every move costs 1, which spares a search for the fewest steps. */
    default boolean hasUnitCosts(D problem) {
        return false;
    }

    /** Whether a search can visit all the states, and so prove that there is no path. */
    default boolean canBeExhausted(D problem) {
        return true;
    }

    /** Problems for which this is equal reach equally many states, so those are counted once. */
    default Object sizeKey(D problem) {
        return problem;
    }

    /** The names of the heuristics that a task can compare with, and that the oracle gives. */
    List<String> heuristics(D problem, Effort effort);

    Estimator heuristic(D problem, String name);

    /** The name of the heuristic that the problem's own space has. */
    String ownHeuristic(D problem);

    Picture picture(D problem);

    /** The numbers that its {@link Picture} draws a state from. */
    default int[] pose(Space space, int state) {
        return new int[] {state};
    }

    /** The one number that changes with a move, such as a cell. */
    default int place(Space space, int state) {
        return state;
    }

    Question.Form form(D problem);

    /** The problem that starts at the state asked about. Throws {@link BadFileException} if there is no such state. */
    D asked(D instance, Question question);

    /** How a state would be typed. */
    default Question question(Space space, int state) {
        return new Question(space.describe(state), space.describe(space.goal()));
    }

    /** A state in a list of successors. */
    default String describeBriefly(Space space, int state) {
        return space.describe(state);
    }

    /** A problem as a kit lists it for people to read. */
    String listing(D problem, Attachments attachments);

    @FunctionalInterface
    interface Attachments {
        /** Puts a file with the content of {@code part} beside the listing, once, and gives its name. */
        String add(Object part, String extension, Supplier<String> content);
    }
}
