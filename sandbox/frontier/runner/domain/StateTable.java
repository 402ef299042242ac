package frontier.runner.domain;

import java.util.ArrayList;
import java.util.List;

/** Numbers a domain's states as they are met. It takes a third of a HashMap's memory, in a heap that students share. */
final class StateTable {
    private final List<Object> states = new ArrayList<>();

    /** Each is 0, or a hash code above one more than a state's number. */
    private long[] slots = new long[64];

    Object get(int number) {
        return states.get(number);
    }

    /** Whether a state still has the hash code that it was met with. */
    boolean hashesAsBefore(int number) {
        int hash = states.get(number).hashCode();
        int slot = home(hash);
        while (slots[slot] != 0 && slots[slot] != entry(hash, number)) {
            slot = after(slot);
        }
        return slots[slot] != 0;
    }

    /** The number of an equal state, or else the next. */
    int add(Object state) {
        int hash = state.hashCode();
        int slot = home(hash);
        for (; slots[slot] != 0; slot = after(slot)) {
            int number = (int) slots[slot] - 1;
            if (hashIn(slots[slot]) == hash && state.equals(states.get(number))) {
                return number;
            }
        }
        slots[slot] = entry(hash, states.size());
        states.add(state);
        if (states.size() > slots.length / 3 * 2) {
            grow();
        }
        return states.size() - 1;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = home(hashIn(entry));
                while (slots[slot] != 0) {
                    slot = after(slot);
                }
                slots[slot] = entry;
            }
        }
    }

    private static long entry(int hash, int number) {
        return (long) hash << Integer.SIZE | (number + 1);
    }

    private static int hashIn(long entry) {
        return (int) (entry >> Integer.SIZE);
    }

    /** From the top bits, so that growing writes the new table in order. */
    private int home(int hash) {
        return (int) ((hash * 0x9E3779B97F4A7C15L) >>> (Long.numberOfLeadingZeros(slots.length) + 1));
    }

    private int after(int slot) {
        return (slot + 1) & (slots.length - 1);
    }
}
