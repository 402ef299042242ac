package frontier.runner.meter;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.RandomAccess;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import org.jspecify.annotations.Nullable;

/** Charges for work that the JDK does on a submission's behalf, in proportion to the data. */
public final class Prices {
    /** Copying or clearing an array is much quicker than visiting each element. */
    private static final int ELEMENTS_PER_BULK_STEP = 4;

    /** A student's subclass of one of these still has the JDK's code to pay for. */
    private static final List<Class<?>> EXTENDED = List.of(
            ArrayList.class,
            LinkedList.class,
            Vector.class,
            ArrayDeque.class,
            PriorityQueue.class,
            HashSet.class,
            TreeSet.class,
            HashMap.class,
            TreeMap.class);

    private Prices() {}

    /** A step for each element. */
    public static void size(@Nullable Object data) {
        Meter.chargeSize(sizeOf(data));
    }

    /** A step for each comparison of a sort. */
    public static void sort(@Nullable Object data) {
        long size = sizeOf(data);
        Meter.chargeSize(size * (Long.SIZE - Long.numberOfLeadingZeros(size)));
    }

    /** Looking for an element, which only a set does without a scan. */
    public static void scan(@Nullable Object collection) {
        if (!(collection instanceof Set)) {
            size(collection);
        }
    }

    /** Reaching an index, which only a linked list walks to. */
    public static void walk(@Nullable Object list) {
        if (!(list instanceof RandomAccess)) {
            Meter.chargeSize(sizeOf(list) / 4);
        }
    }

    /** Making or closing a gap in a list. */
    public static void shift(@Nullable Object list) {
        if (list instanceof RandomAccess) {
            Meter.chargeSize(sizeOf(list) / (4 * ELEMENTS_PER_BULK_STEP));
        } else {
            walk(list);
        }
    }

    /** A new array or other copy, with the arrays inside it if it has several dimensions. */
    public static void made(@Nullable Object data) {
        Meter.chargeSize(sizeOf(data) / ELEMENTS_PER_BULK_STEP);
    }

    /** A new array whose rows were made with it. */
    public static void madeNested(@Nullable Object array) {
        made(array);
        if (array instanceof Object[] rows && rows.length > 0 && rows[0] != null) {
            Meter.chargeSize(rows.length);
            for (Object row : rows) {
                madeNested(row);
            }
        }
    }

    /** So many elements copied. */
    public static void copied(int count) {
        Meter.chargeSize(count / ELEMENTS_PER_BULK_STEP);
    }

    private static long sizeOf(@Nullable Object data) {
        if (data == null) {
            return 0;
        }
        if (data.getClass().isArray()) {
            return java.lang.reflect.Array.getLength(data);
        }
        // A student's own collection is metered as it runs, and its size() may not even work.
        if (data.getClass().getClassLoader() != null && EXTENDED.stream().noneMatch(type -> type.isInstance(data))) {
            return 0;
        }
        if (data instanceof Collection<?> collection) {
            return collection.size();
        } else if (data instanceof Map<?, ?> map) {
            return map.size();
        } else if (data instanceof CharSequence text) {
            return text.length();
        } else if (data instanceof BitSet bits) {
            return bits.length() / Long.SIZE;
        }
        return data instanceof BigInteger number ? number.bitLength() / Integer.SIZE : 0;
    }
}
