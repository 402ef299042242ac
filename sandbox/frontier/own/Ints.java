package frontier.own;

import java.util.Arrays;

/** A table of ints that grows as it is written. An entry that was never written is 0. */
public final class Ints {
    private int[] values = new int[16];
    private int size;

    public int get(int index) {
        return index < values.length ? values[index] : 0;
    }

    public void set(int index, int value) {
        if (index >= values.length) {
            values = Arrays.copyOf(values, index + index / 2 + 1);
        }
        values[index] = value;
        size = Math.max(size, index + 1);
    }

    public void add(int value) {
        set(size, value);
    }

    public int removeLast() {
        return values[--size];
    }

    /** One more than the last index that was written. */
    public int size() {
        return size;
    }

    public int[] from(int index) {
        return Arrays.copyOfRange(values, index, size);
    }
}
