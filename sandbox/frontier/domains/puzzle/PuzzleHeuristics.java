package frontier.domains.puzzle;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The classic sliding-puzzle heuristics, for any goal. All are admissible but Nilsson's, and n-swap is the weakest. */
final class PuzzleHeuristics {
    private final Tiles goal;
    private final int columns;

    private PuzzleHeuristics(Tiles goal) {
        this.goal = goal;
        columns = goal.columns();
    }

    static ToDoubleFunction<Tiles> prepare(PuzzleEstimate which, Tiles goal) {
        PuzzleHeuristics of = new PuzzleHeuristics(goal);
        return switch (which) {
            case ZERO, MISPLACED, MANHATTAN, ROW_COLUMN -> of.perTile(which);
            case N_SWAP -> board -> of.swaps(board, false);
            case N_MAXSWAP -> board -> of.swaps(board, true);
            case X_Y -> Relaxations.byRowsAndColumns(goal);
            case NILSSON -> of.plusManhattan(board -> 3 * of.sequenceScore(board));
            case LINEAR_CONFLICT -> of.plusManhattan(board -> 2 * of.linearConflicts(board));
            case PATTERN_DATABASE -> Relaxations.patternDatabase(goal);
        };
    }

    private ToDoubleFunction<Tiles> perTile(PuzzleEstimate which) {
        int[][] table = new int[goal.size()][goal.size()];
        for (int home = 0; home < goal.size(); home++) {
            int tile = goal.at(home);
            Arrays.setAll(table[home], place -> which.of(goal, tile, place));
        }
        return board -> {
            int sum = 0;
            for (int place = 0; place < board.size(); place++) {
                sum += table[goal.placeOf(board.at(place))][place];
            }
            return sum;
        };
    }

    private ToDoubleFunction<Tiles> plusManhattan(ToDoubleFunction<Tiles> extra) {
        ToDoubleFunction<Tiles> manhattan = perTile(PuzzleEstimate.MANHATTAN);
        return board -> manhattan.applyAsDouble(board) + extra.applyAsDouble(board);
    }

    static int outOfRowAndColumn(Tiles goal, int tile, int place) {
        int columns = goal.columns();
        return IntStream.range(0, goal.size())
                .filter(home -> goal.at(home) == tile)
                .map(home -> (home / columns == place / columns ? 0 : 1) + (home % columns == place % columns ? 0 : 1))
                .min()
                .orElseThrow();
    }

    /** The fewest exchanges of any two places or, as Gaschnig has it, of the blank with any other. */
    private int swaps(Tiles board, boolean onlyWithBlank) {
        boolean[] seen = new boolean[board.size()];
        int swaps = 0;
        for (int first = 0; first < board.size(); first++) {
            int length = 0;
            boolean hasBlank = false;
            for (int place = first; !seen[place]; place = goal.placeOf(board.at(place))) {
                seen[place] = true;
                hasBlank |= board.at(place) == Tiles.BLANK;
                length++;
            }
            // A cycle without the blank takes one exchange to bring it in and one more to finish.
            swaps += length < 2 ? 0 : onlyWithBlank && !hasBlank ? length + 1 : length - 1;
        }
        return swaps;
    }

    /** Round the rim, 2 for each tile that is not followed as in the goal; inside it, 1 for each that is misplaced. */
    private int sequenceScore(Tiles board) {
        int score = 0;
        for (int place = 0; place < board.size(); place++) {
            int tile = board.at(place);
            if (tile != Tiles.BLANK && clockwise(place) < 0) {
                score += goal.at(place) == tile ? 0 : 1;
            } else if (tile != Tiles.BLANK) {
                int after = clockwise(goal.placeOf(tile));
                score += after >= 0 && board.at(clockwise(place)) == goal.at(after) ? 0 : 2;
            }
        }
        return score;
    }

    /** The next place round the rim, or -1 for a place inside it. */
    private int clockwise(int place) {
        int row = place / columns;
        int column = place % columns;
        if (row == 0 && column < columns - 1) {
            return place + 1;
        } else if (column == columns - 1 && row < goal.rows() - 1) {
            return place + columns;
        } else if (row == goal.rows() - 1 && column > 0) {
            return place - 1;
        }
        return column == 0 ? place - columns : -1;
    }

    /** How many tiles must leave their own row or column to let the others pass (Hansson, Mayer and Yung, 1992). */
    private int linearConflicts(Tiles board) {
        return conflicts(board, goal.rows(), place -> place / columns)
                + conflicts(board, columns, place -> place % columns);
    }

    private int conflicts(Tiles board, int lines, IntUnaryOperator lineOf) {
        int[] members = new int[lines];
        int[] longest = new int[lines];
        int[] homes = board.stream().map(goal::placeOf).toArray();
        // For each tile that is in its own line, the longest run in goal order that ends with it.
        int[] run = new int[homes.length];
        for (int place = 0; place < homes.length; place++) {
            int line = lineOf.applyAsInt(place);
            if (board.at(place) != Tiles.BLANK && lineOf.applyAsInt(homes[place]) == line) {
                for (int before = 0; before < place; before++) {
                    if (lineOf.applyAsInt(before) == line && homes[before] < homes[place]) {
                        run[place] = Math.max(run[place], run[before]);
                    }
                }
                longest[line] = Math.max(longest[line], ++run[place]);
                members[line]++;
            }
        }
        return Arrays.stream(members).sum() - Arrays.stream(longest).sum();
    }
}
