package frontier.domains.puzzle;

/** The puzzle heuristics that a solver can be handed. Each is a sum over the tiles, and is consistent. */
public enum PuzzleEstimate {
    ZERO,
    MISPLACED,
    /** Each tile to its nearest copy in the goal. */
    MANHATTAN;

    /** What one tile at one place adds. */
    public int of(Tiles goal, int tile, int place) {
        if (this == ZERO || tile == Tiles.BLANK) {
            return 0;
        }
        return this == MANHATTAN ? goal.distanceToNearest(place, tile) : goal.at(place) == tile ? 0 : 1;
    }
}
