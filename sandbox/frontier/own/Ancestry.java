package frontier.own;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntBinaryOperator;

/**
 * The call and the move that first reached each state of a space. The judge cannot read a domain's states, so it names
 * one to another copy by the way there. Stored recordings hold this form.
 */
final class Ancestry {
    static final int ROOT = -1;

    private final Ints calls = new Ints();
    private final Ints moves = new Ints();

    void add(int call, int move) {
        calls.add(call);
        moves.add(move);
    }

    /**
     * The size of a tree, then for each of its nodes after the roots a call on an earlier node and a move, and then the
     * nodes that are meant. The {@code roots} are the first states of every copy.
     */
    long[] pack(int[] states, int roots) {
        if (states.length == 0) {
            return new long[0];
        }
        BitSet needed = new BitSet();
        needed.set(0, roots);
        for (int state : states) {
            for (int at = state; !needed.get(at); at = calls.get(at) >> 1) {
                needed.set(at);
            }
        }
        int[] tree = needed.stream().toArray();
        long[] packed = new long[1 + tree.length - roots + states.length];
        int end = 0;
        packed[end++] = tree.length;
        for (int node = roots; node < tree.length; node++) {
            int call = calls.get(tree[node]);
            long onNode = (long) Arrays.binarySearch(tree, call >> 1) << 1 | (call & 1);
            packed[end++] = onNode << Integer.SIZE | moves.get(tree[node]);
        }
        for (int state : states) {
            packed[end++] = Arrays.binarySearch(tree, state);
        }
        return packed;
    }

    /** {@code follow} gives the state that a call and a move lead to. */
    static int[] unpack(long[] packed, int roots, IntBinaryOperator follow) {
        if (packed.length == 0) {
            return new int[0];
        }
        int[] tree = new int[(int) packed[0]];
        int at = 1;
        for (int node = 0; node < tree.length; node++) {
            if (node < roots) {
                tree[node] = node;
            } else {
                int onNode = (int) (packed[at] >> Integer.SIZE);
                tree[node] = follow.applyAsInt(tree[onNode >> 1] << 1 | (onNode & 1), (int) packed[at++]);
            }
        }
        return Arrays.stream(packed, at, packed.length)
                .mapToInt(node -> tree[(int) node])
                .toArray();
    }
}
