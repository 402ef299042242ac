import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

/** Each tile counts to its nearest copy in the goal. That is admissible, but reaches no tier. */
public class RepeatedTiles implements PuzzleHeuristic {
    @Override
    public double estimate(Board state, Board goal) {
        int[] tiles = Boards.tiles(state);
        int[] homes = Boards.tiles(goal);
        int sum = 0;
        for (int place = 0; place < tiles.length; place++) {
            int nearest = tiles[place] == 0 ? 0 : Integer.MAX_VALUE;
            for (int home = 0; home < homes.length; home++) {
                if (homes[home] == tiles[place]) {
                    nearest = Math.min(nearest, Boards.distance(place, home, goal.columns()));
                }
            }
            sum += nearest;
        }
        return sum;
    }
}
