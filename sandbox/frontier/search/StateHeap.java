package frontier.search;

import java.util.Arrays;

/** A binary heap of states, least key first and then greatest rank. */
final class StateHeap {
    private double[] keys = new double[64];
    private double[] ranks = new double[64];
    private int[] states = new int[64];
    private int size;

    void add(int state, double key, double rank) {
        if (size == states.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            ranks = Arrays.copyOf(ranks, 2 * size);
            states = Arrays.copyOf(states, 2 * size);
        }
        int hole = size++;
        while (hole > 0 && precedes(key, rank, (hole - 1) / 2)) {
            move((hole - 1) / 2, hole);
            hole = (hole - 1) / 2;
        }
        keys[hole] = key;
        ranks[hole] = rank;
        states[hole] = state;
    }

    void removeFirst() {
        int last = --size;
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            if (child + 1 < last && precedes(keys[child + 1], ranks[child + 1], child)) {
                child++;
            }
            if (!precedes(keys[child], ranks[child], last)) {
                break;
            }
            move(child, hole);
            hole = child;
        }
        move(last, hole);
    }

    private boolean precedes(double key, double rank, int index) {
        return key < keys[index] || (key == keys[index] && rank > ranks[index]);
    }

    private void move(int from, int to) {
        keys[to] = keys[from];
        ranks[to] = ranks[from];
        states[to] = states[from];
    }

    boolean isEmpty() {
        return size == 0;
    }

    int size() {
        return size;
    }

    int state(int index) {
        return states[index];
    }

    int firstState() {
        return states[0];
    }

    double firstRank() {
        return ranks[0];
    }

    /** The least key, or infinity if the queue is empty. */
    double firstKey() {
        return size == 0 ? Double.POSITIVE_INFINITY : keys[0];
    }
}
