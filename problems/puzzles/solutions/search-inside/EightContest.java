import frontier.api.Board;
import frontier.api.PuzzleHeuristic;

/** Wrong: finds the exact distance by IDA* at every estimate. */
public class EightContest implements PuzzleHeuristic {
    private int[] tiles;
    private int[] homes;
    private int columns;

    @Override
    public double estimate(Board state, Board goal) {
        columns = goal.columns();
        tiles = new int[goal.rows() * columns];
        homes = new int[tiles.length];
        for (int place = 0; place < tiles.length; place++) {
            tiles[place] = state.tile(place / columns, place % columns);
            homes[goal.tile(place / columns, place % columns)] = place;
        }
        int blank = 0;
        int h = 0;
        for (int place = 0; place < tiles.length; place++) {
            if (tiles[place] == 0) {
                blank = place;
            } else {
                h += distance(place, homes[tiles[place]]);
            }
        }
        int bound = h;
        while (!solves(blank, -1, h, bound)) {
            bound += 2;
        }
        return bound;
    }

    private boolean solves(int blank, int previous, int h, int movesLeft) {
        if (h == 0 || h > movesLeft) {
            return h == 0;
        }
        for (int place : new int[] {blank - columns, blank - 1, blank + 1, blank + columns}) {
            if (place >= 0 && place < tiles.length && place != previous && distance(place, blank) == 1) {
                int tile = tiles[place];
                tiles[blank] = tile;
                int next = h - distance(place, homes[tile]) + distance(blank, homes[tile]);
                if (solves(place, blank, next, movesLeft - 1)) {
                    return true;
                }
                tiles[place] = tile;
            }
        }
        return false;
    }

    private int distance(int from, int to) {
        return Math.abs(from / columns - to / columns) + Math.abs(from % columns - to % columns);
    }
}
