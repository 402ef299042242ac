package frontier.domains.puzzle;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The named puzzle heuristics. All but Nilsson's are consistent. Fingerprints hold their places, so a new one goes last. */
public enum PuzzleEstimate {
    ZERO,
    MISPLACED,
    /** Each tile to its nearest copy in the goal. */
    MANHATTAN,
    ROW_COLUMN,
    N_SWAP,
    N_MAXSWAP,
    X_Y,
    NILSSON,
    LINEAR_CONFLICT,
    PATTERN_DATABASE;

    private static final List<PuzzleEstimate> FOR_ANY_TILES = List.of(ZERO, MISPLACED, ROW_COLUMN, MANHATTAN);

    /** The tables of x-y and of the pattern database grow too fast beyond the 15-puzzle. */
    private static final int MOST_PLACES = 16;

    /** Those that are defined for a goal. If {@code quick}, only those that are prepared in a moment. */
    public static List<PuzzleEstimate> definedFor(Tiles goal, boolean quick) {
        boolean usual = !goal.hasRepeats() && goal.size() <= MOST_PLACES && Math.min(goal.rows(), goal.columns()) > 1;
        boolean slow = quick && Math.max(goal.rows(), goal.columns()) > Relaxations.MOST_LINES_IF_QUICK;
        return Stream.concat(FOR_ANY_TILES.stream(), Stream.of(values()).filter(one -> usual && !one.isPerTile()))
                .filter(one -> !(slow && one == X_Y))
                .toList();
    }

    public static PuzzleEstimate named(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** As set.yaml writes it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether it is a sum {@link #of} each tile. */
    boolean isPerTile() {
        return FOR_ANY_TILES.contains(this);
    }

    /** What one tile at one place adds. */
    public int of(Tiles goal, int tile, int place) {
        if (this == ZERO || tile == Tiles.BLANK) {
            return 0;
        }
        return switch (this) {
            case MISPLACED -> goal.at(place) == tile ? 0 : 1;
            case ROW_COLUMN -> PuzzleHeuristics.outOfRowAndColumn(goal, tile, place);
            default -> goal.distanceToNearest(place, tile);
        };
    }

    /** The heuristic, prepared for a goal that it is defined for. */
    public ToDoubleFunction<Tiles> toward(Tiles goal) {
        return PuzzleHeuristics.prepare(this, goal);
    }
}
