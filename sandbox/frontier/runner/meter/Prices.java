package frontier.runner.meter;

import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The prices in {@code allowed.txt} for work that the JDK does on a submission's behalf, in proportion to the data. */
public final class Prices {
    /** Copying or clearing an array is much quicker than visiting each element. */
    private static final int ELEMENTS_PER_BULK_STEP = 4;

    private Prices() {}

    /** A step for each element. */
    public static void size(@Nullable Object data) {
        Meter.chargeSize(Sizes.of(data));
    }

    /** A step for each comparison of a sort. */
    public static void sort(@Nullable Object data) {
        long size = Sizes.of(data);
        Meter.chargeSize(size * (Long.SIZE - Long.numberOfLeadingZeros(size)));
    }

    /** Reaching an index, which only a linked list walks to. */
    public static void walk(@Nullable Object list) {
        if (!(list instanceof RandomAccess)) {
            Meter.chargeSize(Sizes.of(list) / 4);
        }
    }

    /** Making or closing a gap in a list. */
    public static void shift(@Nullable Object list) {
        if (list instanceof RandomAccess) {
            Meter.chargeSize(Sizes.of(list) / (4 * ELEMENTS_PER_BULK_STEP));
        } else {
            walk(list);
        }
    }

    /** A new array or other copy, with the arrays inside it if it has several dimensions. */
    public static void made(@Nullable Object data) {
        Meter.chargeSize(Sizes.of(data) / ELEMENTS_PER_BULK_STEP);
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

    /** So many elements made or copied. */
    public static void made(int count) {
        Meter.chargeSize(count / ELEMENTS_PER_BULK_STEP);
    }

    /** The elements between two indexes copied. */
    public static void made(int from, int to) {
        Meter.chargeSize(((long) to - from) / ELEMENTS_PER_BULK_STEP);
    }

    /** Comparing two texts, numbers or buffers, which ends with the shorter. */
    public static void shorter(@Nullable Object one, @Nullable Object other) {
        Meter.chargeSize(Math.min(Sizes.of(one), Sizes.of(other)));
    }

    /** Multiplying or dividing two big numbers. */
    public static void product(@Nullable Object one, @Nullable Object other) {
        Meter.chargeSize((Sizes.of(one) + 1) * (Sizes.of(other) + 1));
    }

    /** A multiplication for each bit of an exponent. */
    public static void power(@Nullable Object exponent, @Nullable Object modulus) {
        double words = Sizes.of(modulus) + 1.0;
        Meter.chargeSize((long) (words * words * Integer.SIZE * (Sizes.of(exponent) + 1.0)));
    }

    /** Testing a number for being prime. */
    public static void prime(@Nullable Object number) {
        power(number, number);
    }

    /** A step for each word that holds so many bits. */
    public static void bits(int count) {
        bits(0, count);
    }

    /** The same, for a range of bits. */
    public static void bits(int from, int to) {
        Meter.chargeSize(((long) to - from) / Long.SIZE);
    }

    /** The same, as far as a bit set reaches. */
    public static void bits(@Nullable Object set, int from, int to) {
        if ((long) to - from >= Long.SIZE) {
            Meter.chargeSize(Math.min(to / Long.SIZE, Sizes.of(set)) - from / Long.SIZE);
        }
    }

    /** Making a bit set reach an index. This also pays for the search for its new end when that bit is cleared. */
    public static void grow(@Nullable Object set, int index) {
        if (index >= 2 * Long.SIZE) {
            Meter.chargeSize(index / Long.SIZE - Sizes.of(set) - 1);
        }
    }

    /** A search upwards in a bit set, which found a bit or ran to the end. */
    public static void above(int found, Object set, int from) {
        bits(set, from, found < 0 ? Integer.MAX_VALUE : found);
    }

    /** The same, downwards. */
    public static void below(int found, Object set, int from) {
        bits(set, found, from);
    }
}
