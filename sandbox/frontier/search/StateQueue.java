package frontier.search;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * OPEN: states by least key, and then greatest rank, which is usually g. It has no decrease-key. Callers add a state
 * again, and an entry is stale once the state's rank in their table is another.
 *
 * <p>The least key of most searches creeps upward, so entries that are a little ahead of it wait unsorted in a ring of
 * buckets, and many are stale before their turn comes. Only the rest are in a heap. The order is exact for any keys.
 */
public final class StateQueue {
    private static final int BUCKETS = 512;
    private static final int BUCKETS_A_STEP = 64;
    private static final double MOST_BUCKET = 0x1p60;

    private final CostTable ranks;
    private final double bucketsPerCost;
    private final StateHeap heap = new StateHeap();

    /** Each bucket is a list, linked through {@link #links}. Entry 0 ends a list. */
    private final int[] heads = new int[BUCKETS];

    /** For each entry its key and rank, and its state and next entry. */
    private double[] values = new double[128];

    private int[] links = new int[128];
    private int entries = 1;
    private int free;
    private int waiting;

    /** The ring holds only buckets after this one. */
    private long current;

    private boolean settled = true;

    /** {@code step} is about how much a move adds to a key. It affects only the speed. */
    public StateQueue(CostTable ranks, double step) {
        this.ranks = ranks;
        bucketsPerCost = step > 0 ? BUCKETS_A_STEP / step : 1;
    }

    private long bucketOf(double key) {
        double bucket = key * bucketsPerCost;
        return (long) (Math.abs(bucket) < MOST_BUCKET ? bucket : Math.copySign(MOST_BUCKET, bucket));
    }

    /** The state must have this rank in the table already. */
    public void add(int state, double key, double rank) {
        settled = false;
        long bucket = bucketOf(key);
        if (bucket <= current || bucket - current >= BUCKETS) {
            heap.add(state, key, rank);
            return;
        }
        int entry = free;
        if (entry != 0) {
            free = links[2 * entry + 1];
        } else {
            entry = newEntry();
        }
        int slot = (int) bucket & (BUCKETS - 1);
        values[2 * entry] = key;
        values[2 * entry + 1] = rank;
        links[2 * entry] = state;
        links[2 * entry + 1] = heads[slot];
        heads[slot] = entry;
        waiting++;
    }

    private int newEntry() {
        if (2 * entries == links.length) {
            values = Arrays.copyOf(values, 2 * values.length);
            links = Arrays.copyOf(links, 2 * links.length);
        }
        return entries++;
    }

    /** Brings the first entry that is not stale to the top of the heap. */
    private void settle() {
        while (true) {
            while (!heap.isEmpty() && heap.firstRank() != ranks.get(heap.firstState())) {
                heap.removeFirst();
            }
            long first = bucketOf(heap.firstKey());
            if (waiting == 0) {
                current = heap.isEmpty() ? current : first;
                break;
            }
            if (!heap.isEmpty() && first <= current) {
                break;
            }
            do {
                current++;
            } while (heads[(int) current & (BUCKETS - 1)] == 0 && current < first);
            emptyBucket((int) current & (BUCKETS - 1));
        }
        settled = true;
    }

    private void emptyBucket(int slot) {
        for (int entry = heads[slot]; entry != 0; waiting--) {
            int state = links[2 * entry];
            if (values[2 * entry + 1] == ranks.get(state)) {
                heap.add(state, values[2 * entry], values[2 * entry + 1]);
            }
            int next = links[2 * entry + 1];
            links[2 * entry + 1] = free;
            free = entry;
            entry = next;
        }
        heads[slot] = 0;
    }

    private StateHeap first() {
        if (!settled) {
            settle();
        }
        return heap;
    }

    public void removeFirst() {
        first().removeFirst();
        settled = false;
    }

    public boolean isEmpty() {
        return first().isEmpty();
    }

    public int firstState() {
        return first().firstState();
    }

    /** The least key, or infinity if the queue is empty. */
    public double firstKey() {
        return first().firstKey();
    }

    /** At most so many wanted states whose turn comes soon, in no exact order. */
    int[] nearTheFront(int most, IntPredicate wanted) {
        int[] near = new int[most];
        int found = 0;
        int looks = 4 * most;
        for (int i = 0; i < first().size() && found < most && looks-- > 0; i++) {
            // Where keys and ranks all tie, a heap gives out its last entries first.
            int state = heap.state(i % 2 == 0 ? i / 2 : heap.size() - 1 - i / 2);
            if (wanted.test(state)) {
                near[found++] = state;
            }
        }
        // The buckets are further off, so they only make up a small batch.
        int few = heap.size() < most ? most / 4 : 0;
        for (long bucket = current + 1; bucket < current + BUCKETS && found < few && looks > 0; bucket++) {
            int entry = heads[(int) bucket & (BUCKETS - 1)];
            for (; entry != 0 && found < few && looks-- > 0; entry = links[2 * entry + 1]) {
                if (wanted.test(links[2 * entry])) {
                    near[found++] = links[2 * entry];
                }
            }
        }
        return Arrays.copyOf(near, found);
    }
}
