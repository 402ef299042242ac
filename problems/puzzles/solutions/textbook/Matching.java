import frontier.api.Board;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Manhattan distance under the best way to give each copy of a tile its own place in the goal. Only half of those ways
 * can be reached: each move swaps two places, so the permutation must be odd just when the blank's distance is.
 */
final class Matching {
    private static final int IMPOSSIBLE = 1_000_000;

    private final int columns;
    private final int[] goal;

    /** By tile, its places in the goal. */
    private final int[][] homes;

    /** By the first home of a repeated tile and the places of its copies: the best even and odd matching. */
    private final Map<Long, int[]> known = new HashMap<>();

    Matching(Board board) {
        columns = board.columns();
        goal = Boards.tiles(board);
        homes = new int[Arrays.stream(goal).max().orElseThrow() + 1][];
        for (int tile : goal) {
            homes[tile] = placesOf(tile, goal);
        }
    }

    int moves(int[] tiles) {
        // First match the copies in reading order; the other matchings are even or odd permutations of that one.
        int[] target = new int[tiles.length];
        int[] copies = new int[tiles.length];
        long[] places = new long[tiles.length];
        for (int place = 0; place < tiles.length; place++) {
            int[] own = homes[tiles[place]];
            target[place] = own[copies[own[0]]++];
            places[own[0]] |= 1L << place;
        }
        int even = 0;
        int odd = IMPOSSIBLE;
        int parity = swapsToSort(target);
        for (int home = 0; home < goal.length; home++) {
            if (copies[home] == 1) {
                int distance = Boards.distance(Long.numberOfTrailingZeros(places[home]), home, columns);
                if (goal[home] == 0) {
                    parity += distance;
                } else {
                    even += distance;
                    odd += distance;
                }
            } else if (copies[home] > 1) {
                int[] best = bestMatchings(goal[home], places[home], tiles);
                int nextEven = Math.min(even + best[0], odd + best[1]);
                odd = Math.min(even + best[1], odd + best[0]);
                even = nextEven;
            }
        }
        return parity % 2 == 0 ? even : odd;
    }

    private int[] bestMatchings(int tile, long places, int[] tiles) {
        return known.computeIfAbsent(places * goal.length + homes[tile][0], key -> {
            int[] best = {IMPOSSIBLE, IMPOSSIBLE};
            match(placesOf(tile, tiles), homes[tile], 0, 0, 0, best);
            return best;
        });
    }

    private void match(int[] from, int[] to, int taken, int cost, int inversions, int[] best) {
        int copy = Integer.bitCount(taken);
        if (copy == from.length) {
            best[inversions % 2] = Math.min(best[inversions % 2], cost);
        }
        for (int i = 0; i < to.length && cost < Math.max(best[0], best[1]); i++) {
            if ((taken >> i & 1) == 0) {
                int further = cost + Boards.distance(from[copy], to[i], columns);
                match(from, to, taken | 1 << i, further, inversions + Integer.bitCount(taken >> i), best);
            }
        }
    }

    private static int[] placesOf(int tile, int[] tiles) {
        return IntStream.range(0, tiles.length)
                .filter(place -> tiles[place] == tile)
                .toArray();
    }

    private static int swapsToSort(int[] target) {
        int swaps = 0;
        for (int place = 0; place < target.length; place++) {
            while (target[place] != place) {
                int other = target[place];
                target[place] = target[other];
                target[other] = other;
                swaps++;
            }
        }
        return swaps;
    }
}
