package frontier.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A family of problems that a problem set brings with it. Its class needs a constructor with no arguments.
 *
 * <p>States must never change, and must have {@code equals} and {@code hashCode} by value. Every method must give the
 * same answer each time that it is asked the same thing.
 */
public interface Domain<S> {
    /** One instance. A {@link TwoWayProblem} can also be set in two-way tasks. Throw if the text is not an instance. */
    Problem<S> read(String text);

    /** A consistent estimate of the cost from a state to the nearest goal. It may be infinite where there is no path. */
    default Heuristic<S> toGoal(Problem<S> problem) {
        return state -> 0;
    }

    /** A consistent estimate of the cost from the start to a state. It is asked for only of a {@link TwoWayProblem}. */
    default Heuristic<S> toStart(Problem<S> problem) {
        return state -> 0;
    }

    /** The instances in a file, whose lines end in {@code \n}. By default they are parted by blank lines. */
    default List<String> split(String file) {
        List<String> blocks = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (String line : (file + "\n").split("\n", -1)) {
            if (!line.isBlank()) {
                lines.add(line);
            } else if (!lines.isEmpty()) {
                blocks.add(String.join("\n", lines));
                lines.clear();
            }
        }
        return blocks;
    }

    /** The text of a random instance, drawn with {@code random} alone. {@code text} says what kind is wanted. */
    default String random(String text, Random random) {
        throw new UnsupportedOperationException("This domain has no random method.");
    }

    /** A state as rows of characters, which replays and the oracle show. */
    default String draw(S state) {
        return String.valueOf(state);
    }
}
