import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A binary heap whose items know their own index. */
class MinHeap<S> {
    static class Item<S> {
        final S state;
        final double h;
        double g = Double.POSITIVE_INFINITY;
        Item<S> previous;
        int index = -1;

        Item(S state, double h) {
            this.state = state;
            this.h = h;
        }

        boolean before(Item<S> other) {
            return g + h < other.g + other.h || (g + h == other.g + other.h && g < other.g);
        }
    }

    private final List<Item<S>> slots = new ArrayList<>();

    int size() {
        return slots.size();
    }

    void insertOrDecrease(Item<S> item) {
        if (item.index < 0) {
            item.index = slots.size();
            slots.add(item);
        }
        while (item.index > 0 && item.before(slots.get((item.index - 1) / 2))) {
            swap(item.index, (item.index - 1) / 2);
        }
    }

    Item<S> extractMin() {
        swap(0, size() - 1);
        Item<S> min = slots.remove(size() - 1);
        min.index = -1;
        for (int i = 0, child = 1; child < size(); i = child, child = 2 * i + 1) {
            if (child + 1 < size() && slots.get(child + 1).before(slots.get(child))) {
                child++;
            }
            if (!slots.get(child).before(slots.get(i))) {
                break;
            }
            swap(i, child);
        }
        return min;
    }

    private void swap(int i, int j) {
        Collections.swap(slots, i, j);
        slots.get(i).index = i;
        slots.get(j).index = j;
    }
}
