package frontier.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StateQueueTest {
    private record Entry(double key, double rank) {}

    /** From keys that creep, as A*'s do, to ones that leap, fall, and are too large for a bucket to tell apart. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.01, 1, 7.9, 50, 1e17, 1e300})
    void itGivesTheOrderOfASortedList(double spread) {
        Random random = new Random(1);
        CostTable ranks = new CostTable();
        StateQueue queue = new StateQueue(ranks, 1);
        Map<Integer, Entry> open = new HashMap<>();
        double least = -3;
        for (int step = 0; step < 5000; step++) {
            if (random.nextInt(5) < (step / 500 % 2 == 0 ? 4 : 2)) {
                int state = random.nextInt(200);
                Entry entry =
                        new Entry(least + spread * (random.nextInt(12) - 1) / 10, step + 10_000.0 * random.nextInt(3));
                ranks.set(state, entry.rank);
                queue.add(state, entry.key, entry.rank);
                open.put(state, entry);
            } else if (!open.isEmpty()) {
                var first = Collections.min(
                        open.entrySet(),
                        Map.Entry.comparingByValue(Comparator.comparingDouble((Entry entry) -> entry.key + 0.0)
                                .thenComparingDouble(entry -> -entry.rank)));
                least = first.getValue().key;
                assertThat(queue.firstKey()).isEqualTo(least);
                assertThat(queue.firstState()).isEqualTo(first.getKey());
                queue.removeFirst();
                open.remove(first.getKey());
            }
            assertThat(queue.isEmpty()).isEqualTo(open.isEmpty());
        }
    }
}
