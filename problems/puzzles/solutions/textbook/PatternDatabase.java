import frontier.api.Board;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The moves that a few tiles need to get home, from wherever they are. A pattern without the blank counts only its own
 * tiles' moves, so disjoint ones may be added. A pattern with the blank counts every move.
 */
final class PatternDatabase {
    private final int[] goal;
    private final int[][] beside;

    /** The pattern's tiles, with every copy of each, in rising order: the blank, if it is one of them, is first. */
    private final int[] members;

    /** An index has one digit for each member: its place. */
    private final int[] weights;

    /** By tile: its first position in members plus one, or 0. */
    private final int[] slots;

    /** By index: the moves needed plus one, or 0 if not reached. */
    private final byte[] moves;

    private int[] queue;
    private int queued;

    PatternDatabase(Board board, int... pattern) {
        goal = Boards.tiles(board);
        int size = goal.length;
        beside = new int[size][];
        Arrays.setAll(
                beside,
                from -> IntStream.range(0, size)
                        .filter(to -> Boards.distance(from, to, board.columns()) == 1)
                        .toArray());
        members = Arrays.stream(goal)
                .filter(tile -> Arrays.stream(pattern).anyMatch(member -> member == tile))
                .sorted()
                .toArray();
        weights = new int[members.length];
        slots = new int[Arrays.stream(goal).max().orElseThrow() + 1];
        int entries = 1;
        for (int i = members.length - 1; i >= 0; i--) {
            slots[members[i]] = i + 1;
            weights[i] = entries;
            entries *= size;
        }
        moves = new byte[entries];
        queue = new int[entries];
        addGoals(0, 0, 0);
        searchBack();
        queue = null;
    }

    int moves(int[] tiles) {
        int index = 0;
        int filled = 0;
        for (int place = 0; place < tiles.length; place++) {
            int slot = slots[tiles[place]] - 1;
            if (slot >= 0) {
                while ((filled >> slot & 1) != 0) {
                    slot++;
                }
                filled |= 1 << slot;
                index += place * weights[slot];
            }
        }
        return Math.max(0, moves[index] - 1);
    }

    /** Equal tiles may end in each other's places, so a pattern can have several goals. */
    private void addGoals(int slot, int index, long taken) {
        if (slot == members.length) {
            moves[index] = 1;
            queue[queued++] = index;
            return;
        }
        for (int place = 0; place < goal.length; place++) {
            if (goal[place] == members[slot] && (taken >> place & 1) == 0) {
                addGoals(slot + 1, index + place * weights[slot], taken | 1L << place);
            }
        }
    }

    private void searchBack() {
        boolean hasBlank = members[0] == 0;
        int movers = hasBlank ? 1 : members.length;
        int[] places = new int[members.length];
        int[] weightAt = new int[goal.length];
        for (int head = 0; head < queued; head++) {
            int index = queue[head];
            for (int slot = 0; slot < places.length; slot++) {
                places[slot] = index / weights[slot] % goal.length;
                weightAt[places[slot]] = weights[slot];
            }
            for (int slot = 0; slot < movers; slot++) {
                for (int to : beside[places[slot]]) {
                    int next = index + (to - places[slot]) * (weights[slot] - weightAt[to]);
                    if ((hasBlank || weightAt[to] == 0) && moves[next] == 0) {
                        moves[next] = (byte) (moves[index] + 1);
                        queue[queued++] = next;
                    }
                }
            }
            for (int place : places) {
                weightAt[place] = 0;
            }
        }
    }
}
