package frontier.engine.problemset;

import frontier.common.BadFileException;
import frontier.space.Definition;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One problem of a task.
 *
 * @param counted whether it adds to the totals that tiers and leaderboards use
 * @param origin the file and line that define it
 * @param listedCost the optimal cost according to that line, which is checked but never used
 */
public record Instance(
        String name,
        Definition definition,
        boolean hidden,
        boolean counted,
        String origin,
        @Nullable Double listedCost) implements Numbered.Item, Serializable {
    /** A problem that no set lists, on which a solver has failed. */
    public static Instance counterexample(Definition problem) {
        return new Instance("counterexample", problem, false, false, "", null);
    }

    /** An error in its set. {@code predicate} is a sentence whose subject is this instance. */
    public BadFileException error(String predicate) {
        return new BadFileException(origin, name + " " + predicate);
    }
}
