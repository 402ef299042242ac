package frontier.domain;

import java.util.Arrays;

/** A reusable list of the moves around one state, so that an expansion allocates nothing. */
public final class Moves {
    private int[] states = new int[8];
    private double[] costs = new double[8];
    private String[] actions = new String[8];
    private int size;

    void clear() {
        size = 0;
    }

    void add(int state, String action, double cost) {
        if (size == states.length) {
            states = Arrays.copyOf(states, 2 * size);
            costs = Arrays.copyOf(costs, 2 * size);
            actions = Arrays.copyOf(actions, 2 * size);
        }
        states[size] = state;
        costs[size] = cost;
        actions[size++] = action;
    }

    public int size() {
        return size;
    }

    public int state(int index) {
        return states[index];
    }

    public double cost(int index) {
        return costs[index];
    }

    public String action(int index) {
        return actions[index];
    }
}
