package frontier.space;

import frontier.api.Point;
import frontier.space.Polygons.Box;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the items whose boxes may be near a point. They are sorted along a Z-order curve, and then halved again and again. */
final class BoxTree {
    private static final int ITEMS_A_LEAF = 8;
    private static final int BITS = 15;

    private final int[] items;

    /** Node 1 has all the items, and the halves of node n are 2n and 2n + 1. */
    private final Map<Integer, Box> boxes = new HashMap<>();

    BoxTree(int size, IntFunction<Box> boxOf, Box bounds) {
        items = IntStream.range(0, size)
                .mapToLong(item -> (placeOnCurve(boxOf.apply(item), bounds) << Integer.SIZE) | item)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
        if (size > 0) {
            build(1, 0, size, boxOf);
        }
    }

    private static long placeOnCurve(Box box, Box bounds) {
        double scale = ((1 << BITS) - 1) / bounds.longerSide();
        long x = (long) (((box.minX() + box.maxX()) / 2 - bounds.minX()) * scale);
        long y = (long) (((box.minY() + box.maxY()) / 2 - bounds.minY()) * scale);
        long place = 0;
        for (int bit = 0; bit < BITS; bit++) {
            place |= ((x & (1L << bit)) << bit) | ((y & (1L << bit)) << (bit + 1));
        }
        return place;
    }

    private Box build(int node, int from, int to, IntFunction<Box> boxOf) {
        int middle = (from + to) / 2;
        Box box = to - from <= ITEMS_A_LEAF
                ? Arrays.stream(items, from, to)
                        .mapToObj(boxOf)
                        .reduce(Box::with)
                        .orElseThrow()
                : build(2 * node, from, middle, boxOf).with(build(2 * node + 1, middle, to, boxOf));
        boxes.put(node, box);
        return box;
    }

    /** Every item whose box is within a distance of the point, and a few others. */
    IntStream near(Point point, double within) {
        IntStream.Builder found = IntStream.builder();
        collect(1, 0, items.length, box -> box.isWithin(point, within), found);
        return found.build();
    }

    private void collect(int node, int from, int to, Predicate<Box> wanted, IntConsumer found) {
        Box box = boxes.get(node);
        if (box == null || !wanted.test(box)) {
            return;
        }
        if (to - from <= ITEMS_A_LEAF) {
            Arrays.stream(items, from, to).forEach(found);
        } else {
            collect(2 * node, from, (from + to) / 2, wanted, found);
            collect(2 * node + 1, (from + to) / 2, to, wanted, found);
        }
    }
}
