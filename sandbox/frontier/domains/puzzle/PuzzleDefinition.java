package frontier.domains.puzzle;

import frontier.space.Definition;
import java.util.Arrays;
import java.util.function.Predicate;

/** A sliding puzzle. Both boards have the same shape and tiles, and one blank. Equal tiles are interchangeable. */
public record PuzzleDefinition(Tiles start, Tiles goal, PuzzleEstimate heuristic) implements Definition {
    @Override
    public PuzzleSpace open() {
        return new PuzzleSpace(this);
    }

    @Override
    public Object setting() {
        return goal;
    }

    @Override
    public PuzzleRules rules() {
        return new PuzzleRules();
    }

    @Override
    public long heapBytes(Predicate<Object> isNew) {
        return (long) Integer.BYTES * start.size();
    }

    public boolean isSolvable() {
        if (start.rows() == 1 || start.columns() == 1) {
            return Arrays.equals(withoutBlank(start), withoutBlank(goal));
        }
        // Exchanging two equal tiles changes the parity and nothing else.
        if (start.hasRepeats()) {
            return true;
        }
        // Each move is one exchange and takes the blank one place, so the two counts are both odd or both even.
        int[] homes = start.stream().map(goal::placeOf).toArray();
        int inversions = 0;
        for (int i = 0; i < homes.length; i++) {
            for (int j = 0; j < i; j++) {
                inversions += homes[j] > homes[i] ? 1 : 0;
            }
        }
        return (inversions + start.distance(start.placeOf(Tiles.BLANK), goal.placeOf(Tiles.BLANK))) % 2 == 0;
    }

    private static int[] withoutBlank(Tiles board) {
        return board.stream().filter(tile -> tile != Tiles.BLANK).toArray();
    }
}
