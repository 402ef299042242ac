import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;

/** OPEN as a sorted set with one entry a state: a cheaper path replaces the entry. Ties are first in, first out. */
class OpenList<S> {
    private record Entry<S>(S state, double key, long arrival) {}

    private final TreeSet<Entry<S>> sorted =
            new TreeSet<>(Comparator.<Entry<S>>comparingDouble(Entry::key).thenComparingLong(Entry::arrival));
    private final Map<S, Entry<S>> entries = new HashMap<>();
    private long arrivals;

    /** Adds a state, or moves it to a new key. */
    void put(S state, double key) {
        Entry<S> entry = new Entry<>(state, key, arrivals++);
        Entry<S> replaced = entries.put(state, entry);
        if (replaced != null) {
            sorted.remove(replaced);
        }
        sorted.add(entry);
    }

    S removeLeast() {
        S state = sorted.pollFirst().state();
        entries.remove(state);
        return state;
    }

    /** Infinity when the list is empty. */
    double leastKey() {
        return isEmpty() ? Double.POSITIVE_INFINITY : sorted.first().key();
    }

    boolean isEmpty() {
        return sorted.isEmpty();
    }
}
