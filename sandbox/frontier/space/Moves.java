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

    /** Whether the arrays are another's, of which this shows a part. */
    private boolean borrows;

    private int first;
    private int origin;

    /** An action is then given by its place among these names. */
    public void clear(List<String> actionNames) {
        if (borrows) {
            states = new int[8];
            costs = new double[8];
            actions = new int[8];
            borrows = false;
            first = 0;
            origin = 0;
        }
        names = actionNames;
        size = 0;
    }

    /**
     * Stands for some of the moves in a table that never changes, with {@code origin} added to their states. Where many states have
     * the same moves but for that, as on a grid, an expansion then copies nothing.
     */
    @SuppressWarnings("ReferenceEquality") // Storing a reference costs more than comparing it.
    public void show(Moves table, int first, int end, int origin) {
        if (states != table.states) {
            states = table.states;
            costs = table.costs;
            actions = table.actions;
            names = table.names;
            borrows = true;
        }
        this.first = first;
        size = end - first;
        this.origin = origin;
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
        return origin + states[first + index];
    }

    public double cost(int index) {
        return costs[first + index];
    }

    public String action(int index) {
        return names.get(actions[first + index]);
    }
}
