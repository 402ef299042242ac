package frontier.runner.domain;

import frontier.own.Ints;
import java.util.ArrayList;
import java.util.List;

/** Numbers a domain's states as they are met. It takes a third of a HashMap's memory, in a heap that students share. */
final class StateTable {
    private final List<Object> states = new ArrayList<>();
    private final Ints hashes = new Ints();

    /** Chains of states, each as one more than its number. */
    private final Ints next = new Ints();

    private int[] heads = new int[64];

    Object get(int number) {
        return states.get(number);
    }

    /** The hash code that a state had when it was met. */
    int hashOf(int number) {
        return hashes.get(number);
    }

    /** The number of an equal state, or else the next. */
    int add(Object state) {
        int hash = state.hashCode();
        for (int at = heads[slot(hash)]; at != 0; at = next.get(at - 1)) {
            if (hashes.get(at - 1) == hash && state.equals(states.get(at - 1))) {
                return at - 1;
            }
        }
        int number = states.size();
        states.add(state);
        hashes.add(hash);
        if (number < heads.length) {
            link(number);
        } else {
            heads = new int[2 * heads.length];
            for (int each = 0; each <= number; each++) {
                link(each);
            }
        }
        return number;
    }

    private void link(int number) {
        int slot = slot(hashes.get(number));
        next.set(number, heads[slot]);
        heads[slot] = number + 1;
    }

    private int slot(int hash) {
        return (int) ((hash * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) & (heads.length - 1);
    }
}
