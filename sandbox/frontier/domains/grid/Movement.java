package frontier.domains.grid;

import java.util.Map;

/**
 * How one may move on a grid.
 *
 * @param diagonals whether there are eight moves rather than four
 * @param diagonalCost the length of a diagonal move: 1, 1.5 or {@link #SQRT2}
 * @param cutCorners whether a diagonal move may pass a blocked cell
 * @param terrain for each symbol that can be stood on, the factor on the length of a move that enters it
 */
public record Movement(boolean diagonals, double diagonalCost, boolean cutCorners, Map<Character, Double> terrain) {
    public static final double SQRT2 = exact(Math.sqrt(2));

    /** MovingAI's ground, swamp and water. */
    public static final Map<Character, Double> USUAL_TERRAIN = Map.of('.', 1.0, 'G', 1.0, 'S', 1.0, 'W', 1.0);

    /** MovingAI's out of bounds and trees. */
    public static final String USUAL_OBSTACLES = "@OT";

    /** Water connects only to water. */
    public static final char WATER = 'W';

    public Movement {
        terrain = Map.copyOf(terrain);
    }

    /**
     * Rounds a cost up to a multiple of 2^-32. Sums of such costs below 2^21 are exact in any order, so two equally
     * long paths never differ by rounding noise.
     */
    static double exact(double cost) {
        return Math.scalb(Math.ceil(Math.scalb(cost, 32)), -32);
    }
}
