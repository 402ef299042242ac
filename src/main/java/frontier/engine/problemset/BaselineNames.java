package frontier.engine.problemset;

import frontier.space.Definition;
import frontier.space.GridEstimate;
import frontier.space.GridSpace;
import frontier.space.PacmanDefinition;
import frontier.space.PuzzleDefinition;
import frontier.space.Tiles;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The heuristics that a task may list under {@code baselines}. */
public final class BaselineNames {
    private static final List<String> ANY_TILES = List.of("zero", "misplaced", "row-column", "manhattan");
    private static final List<String> DISTINCT_TILES =
            List.of("n-swap", "n-maxswap", "x-y", "nilsson", "linear-conflict", "pattern-database");

    /** The tables of the last two grow too fast beyond the 15-puzzle. */
    private static final int MOST_PLACES = 16;

    private BaselineNames() {}

    /** Those that are defined for a problem. */
    public static List<String> forProblem(Definition definition) {
        if (definition instanceof PuzzleDefinition puzzle) {
            Tiles goal = puzzle.goal();
            boolean usual =
                    !goal.hasRepeats() && goal.size() <= MOST_PLACES && Math.min(goal.rows(), goal.columns()) > 1;
            return usual
                    ? Stream.concat(ANY_TILES.stream(), DISTINCT_TILES.stream()).toList()
                    : ANY_TILES;
        }
        Enum<?>[] named = definition instanceof GridSpace ? GridEstimate.values() : PacmanDefinition.Estimate.values();
        return Arrays.stream(named)
                .map(name -> name.name().toLowerCase(Locale.ROOT))
                .toList();
    }
}
