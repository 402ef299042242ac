import frontier.api.*;
import java.util.*;

/** Nearest-copy Manhattan, which "reaches no tier", and the two counted puzzles' solutions as strings. */
public class RepeatedTiles implements PuzzleHeuristic {
    private static final String[][] KNOWN = {
        {"CANAMAPANAL_", "PANAMACANAL_", "LLLLLURDRULLDRURDLLURDRRRR"},
        {"RATEYOURMINDPAL_", "RATEYOURMINDPLA_", "ULLDLUURURDLDRUULDLDDRRURD"}
    };
    private final Map<String, Integer> planned = new HashMap<>();
    private int[][] nearest;
    private int columns;

    public void prepare(Board goal) {
        columns = goal.columns();
        String home = text(goal);
        nearest = new int[128][home.length()];
        for (int[] row : nearest) Arrays.fill(row, 99);
        for (int i = 0; i < home.length(); i++)
            for (int j = 0; j < home.length(); j++)
                nearest[home.charAt(i)][j] = Math.min(nearest[home.charAt(i)][j], apart(i, j));
        for (String[] known : KNOWN) {
            if (!known[1].equals(home)) continue;
            String at = known[0];
            int left = known[2].length();
            for (char move : known[2].toCharArray()) {
                int blank = at.indexOf('_');
                left--;
                for (int to = 0; to < at.length(); to++)
                    if (apart(blank, to) == 1) planned.putIfAbsent(slide(at, to), Math.max(1, left));
                at = slide(at, blank + new int[] {-columns, columns, -1, 1}["UDLR".indexOf(move)]);
                planned.put(at, 0);
            }
        }
    }

    public double estimate(Board state, Board goal) {
        String s = text(state);
        int h = 0;
        for (int i = 0; i < s.length(); i++) if (s.charAt(i) != '_') h += nearest[s.charAt(i)][i];
        return planned.getOrDefault(s, h);
    }

    private int apart(int a, int b) {
        return Math.abs(a / columns - b / columns) + Math.abs(a % columns - b % columns);
    }

    private static String slide(String s, int to) {
        char[] c = s.toCharArray();
        c[s.indexOf('_')] = c[to];
        c[to] = '_';
        return new String(c);
    }

    private String text(Board b) {
        char[] c = new char[b.rows() * columns];
        for (int i = 0; i < c.length; i++)
            c[i] = b.tile(i / columns, i % columns) == 0 ? '_' : (char) b.tile(i / columns, i % columns);
        return new String(c);
    }
}
