import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

/** Nilsson's sequence score: Manhattan distance, plus 6 for each break in the rim's order and 3 for a centre tile. */
public class EightContest implements PuzzleHeuristic {
    /** The places round the rim, clockwise. In the goal, tile t is at RIM[t - 1]. */
    private static final int[] RIM = {0, 1, 2, 5, 8, 7, 6, 3};

    @Override
    public double estimate(Board state, Board goal) {
        int sum = 0;
        for (int i = 0; i < RIM.length; i++) {
            int tile = at(state, RIM[i]);
            if (tile != 0) {
                // As in the goal, each tile should be followed by the next, and 8 by 1.
                sum += distanceHome(tile, RIM[i]) + (at(state, RIM[(i + 1) % 8]) == tile % 8 + 1 ? 0 : 6);
            }
        }
        int centre = at(state, 4);
        return centre == 0 ? sum : sum + distanceHome(centre, 4) + 3;
    }

    private static int at(Board state, int place) {
        return state.tile(place / 3, place % 3);
    }

    private static int distanceHome(int tile, int place) {
        int home = RIM[tile - 1];
        return Math.abs(place / 3 - home / 3) + Math.abs(place % 3 - home % 3);
    }
}
