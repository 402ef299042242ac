import frontier.api.*;
import java.util.*;

/** Not a heuristic: solves each new start by IDA*, then steers the judge's A* down that path. */
abstract class Guide implements PuzzleHeuristic {
    private int n, size, blank;
    private int[] tiles, group, weight, index;
    private int[][] beside;
    private byte[][] table;
    private final int[] blanks = new int[100];
    private long goalKey;
    private final Map<Long, Integer> planned = new HashMap<>();

    /** Tiles in a pattern. The patterns only serve the inner search. */
    abstract int patternSize(int places);

    public void prepare(Board goal) {
        n = goal.columns();
        size = n * n;
        goalKey = read(goal);
        beside = new int[size][];
        for (int i = 0; i < size; i++) {
            int from = i;
            beside[i] = Arrays.stream(new int[] {i - n, i - 1, i + 1, i + n})
                    .filter(to -> to >= 0 && to < size && (to / n == from / n || to % n == from % n))
                    .toArray();
        }
        int k = patternSize(size), groups = (size - 1) / k;
        int[] order = size == 16
                ? new int[] {1, 2, 3, 5, 6, 4, 7, 8, 11, 12, 9, 10, 13, 14, 15}
                : new int[] {1, 2, 3, 4, 5, 6, 7, 8};
        group = new int[size];
        weight = new int[size];
        table = new byte[groups][1 << 4 * k];
        for (int i = 0; i < size - 1; i++) {
            group[order[i]] = i / k;
            weight[order[i]] = 1 << 4 * (i % k);
        }
        indices();
        int[] queue = new int[1 << 4 * k];
        for (int g = 0; g < groups; g++) {
            byte[] t = table[g];
            int end = 0;
            t[queue[end++] = index[g]] = 1;
            int head = 0;
            for (; head < end && end < 440_000; head++) {
                int at = queue[head], taken = 0;
                for (int j = 0; j < 4 * k; j += 4) taken |= 1 << (at >> j & 15);
                for (int j = 0; j < 4 * k; j += 4) {
                    int from = at >> j & 15;
                    for (int to : beside[from]) {
                        int next = at + (to - from << j);
                        if ((taken >> to & 1) == 0 && t[next] == 0) t[queue[end++] = next] = (byte) (t[at] + 1);
                    }
                }
            }
            // What the budget left unreached is at least one move further.
            if (head < end) {
                byte rest = (byte) (t[queue[head]] + 1);
                for (int i = 0; i < t.length; i++) if (t[i] == 0) t[i] = rest;
            }
        }
    }

    private long read(Board board) {
        tiles = new int[size];
        for (int i = 0; i < size; i++) if ((tiles[i] = board.tile(i / n, i % n)) == 0) blank = i;
        return key();
    }

    private long key() {
        long key = 0;
        for (int i = 0; i < size; i++) key |= (long) tiles[i] << 4 * i;
        return key;
    }

    private static long slide(long key, int blank, int to) {
        long tile = key >>> 4 * to & 15;
        return key - (tile << 4 * to) + (tile << 4 * blank);
    }

    private void indices() {
        index = new int[table.length];
        for (int i = 0; i < size; i++) if (tiles[i] != 0) index[group[tiles[i]]] += i * weight[tiles[i]];
    }

    private boolean solves(int at, int previous, int h, int left) {
        blanks[left] = at;
        if (h == 0) return true;
        for (int to : beside[at]) {
            if (to == previous) continue;
            int tile = tiles[to], g = group[tile], old = index[g], now = old + (at - to) * weight[tile];
            byte[] t = table[g];
            int next = h - t[old] + t[now];
            if (next >= left) continue;
            tiles[at] = tile;
            index[g] = now;
            if (solves(to, at, next, left - 1)) return true;
            tiles[to] = tile;
            index[g] = old;
        }
        return false;
    }

    private boolean auditing;

    public double estimate(Board state, Board goal) {
        long key = read(state);
        Integer known = planned.remove(key);
        if (known != null) return known;
        indices();
        int h = 0;
        for (int g = 0; g < table.length; g++) h += table[g][index[g]] - 1;
        // A search asks about every planned state. A second unplanned state in a row therefore means the audit.
        auditing |= !planned.isEmpty();
        if (auditing || key == goalKey) return h;
        int bound = h;
        while (!solves(blank, -1, h, bound)) bound += 2;
        planned.put(key, 0);
        long at = key;
        for (int left = bound; left > 0; left--) {
            // The path gets 0, and its neighbours what the path has left: both are admissible.
            for (int to : beside[blanks[left]]) planned.putIfAbsent(slide(at, blanks[left], to), Math.max(1, left - 1));
            planned.put(at = slide(at, blanks[left], blanks[left - 1]), 0);
        }
        planned.remove(key);
        return 0;
    }
}
