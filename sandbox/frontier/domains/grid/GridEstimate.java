package frontier.domains.grid;

/** The named grid heuristics. Each is scaled by the map's cheapest terrain. */
public enum GridEstimate {
    ZERO,
    CHEBYSHEV,
    OCTILE,
    /** Admissible only with four moves. */
    MANHATTAN,
    /** Admissible unless a diagonal move costs less than its length. */
    EUCLIDEAN;

    /** The strongest one that is consistent under the rules. */
    public static GridEstimate usualFor(Movement rules) {
        return rules.diagonals() ? OCTILE : MANHATTAN;
    }

    public double between(Grid grid, int from, int to) {
        int rows = grid.row(from) - grid.row(to);
        int dx = Math.abs(from - to - rows * grid.width());
        int dy = Math.abs(rows);
        return switch (this) {
            case ZERO -> 0;
            case CHEBYSHEV -> grid.leastStraight() * Math.max(dx, dy);
            case OCTILE -> grid.leastDiagonal() * Math.min(dx, dy) + grid.leastStraight() * Math.abs(dx - dy);
            case MANHATTAN -> grid.leastStraight() * (dx + dy);
            case EUCLIDEAN -> grid.leastForAUnit() * Math.sqrt(dx * dx + dy * dy);
        };
    }
}
