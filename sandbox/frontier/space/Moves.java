package frontier.space;

import java.util.Arrays;
import java.util.List;

/** A reusable list of the moves around one state, so that an expansion allocates nothing. */
public final class Moves {
    private int[] states = new int[8];
    private double[] costs = new double[8];
    private int[] actions = new int[8];
    private List<String> names = List.of();
    private int size;

    /** An action is then given by its place among these names. */
    public void clear(List<String> actionNames) {
        names = actionNames;
        size = 0;
    }

    public void add(int state, int action, double cost) {
        if (size == states.length) {
            grow();
        }
        states[size] = state;
        costs[size] = cost;
        actions[size++] = action;
    }

    private void grow() {
        states = Arrays.copyOf(states, 2 * size);
        costs = Arrays.copyOf(costs, 2 * size);
        actions = Arrays.copyOf(actions, 2 * size);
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
        return names.get(actions[index]);
    }
}
