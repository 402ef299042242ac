package frontier.runner.meter;

import frontier.api.Cell;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.Buffer;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The prices in {@code allowed.txt} for hashing and comparing values, which the JDK does at every depth. Each charges as
 * it goes, so it takes no longer than the submission can pay for.
 */
@SuppressWarnings("ReferenceEquality") // The JDK reads nothing to compare an object with itself.
public final class KeyPrices {
    /** The flat price of a call covers text of this length. */
    private static final int SHORT_TEXT = 64;

    private KeyPrices() {}

    /** Hashing a value. */
    public static void hash(@Nullable Object value) {
        if (value != null && isHeavy(value)) {
            weigh(value);
        }
    }

    /** Hashing or comparing an array's elements, and the arrays among them. */
    public static void deep(@Nullable Object array) {
        Prices.size(array);
        if (array instanceof Object[] elements) {
            for (Object element : elements) {
                if (element != null && element != array && element.getClass().isArray()) {
                    deep(element);
                } else {
                    hash(element);
                }
            }
        }
    }

    /** Testing two values for equality. Those of different sizes are known to differ. */
    public static void equal(@Nullable Object one, @Nullable Object other) {
        if (one == other
                || one == null
                || other == null
                || !isHeavy(one)
                || !isHeavy(other)
                || Sizes.of(one) != Sizes.of(other)) {
            return;
        }
        if (one instanceof List<?> first
                && other instanceof List<?> second
                && Sizes.isJdks(one)
                && Sizes.isJdks(other)) {
            untilTheyDiffer(first.iterator(), second.iterator());
        } else {
            weigh(one);
        }
    }

    /** What a record's generated {@code equals} compares it with: the other object, or itself if that is no match. */
    public static Object counterpart(Object record, @Nullable Object other) {
        return other != null && other.getClass() == record.getClass() ? other : record;
    }

    /** Finding the place of a key in a set or a map. */
    public static void key(@Nullable Object container, @Nullable Object key) {
        if (key != null && isHeavy(key) && (hashes(container) || (isSorted(container) && key instanceof Comparable))) {
            weigh(key);
        }
    }

    /** Hashing each element of a collection or an array, or each key of a map. */
    public static void keys(@Nullable Object source) {
        Prices.size(source);
        forEach(source, KeyPrices::hash);
    }

    /** Adding each element of a source to a collection or a map. */
    public static void keys(@Nullable Object container, @Nullable Object source) {
        if (hashes(container)) {
            keys(source);
        } else {
            Prices.size(source);
        }
    }

    /** Looking for an element, which only a set does without a scan. */
    public static void find(@Nullable Object collection, @Nullable Object element) {
        if (isIndexed(collection)) {
            key(collection, element);
        } else {
            Prices.size(collection);
            if (element != null && isHeavy(element)) {
                forEach(collection, each -> equal(element, each));
            }
        }
    }

    /** Looking in a collection for each of some elements. */
    public static void findAll(@Nullable Object collection, @Nullable Object elements) {
        keys(collection, elements);
        if (!isIndexed(collection)) {
            Meter.chargeSize(Sizes.of(collection) * Sizes.of(elements));
        }
    }

    /** A set removes the elements of a smaller collection one by one. Otherwise each of its own is looked for. */
    public static void removeAll(@Nullable Object collection, @Nullable Object elements) {
        if (isIndexed(collection) && Sizes.of(collection) > Sizes.of(elements)) {
            findAll(collection, elements);
        } else {
            findAll(elements, collection);
        }
    }

    /** Looking for a common element, in whichever collection is a set. */
    public static void disjoint(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Set) {
            findAll(one, other);
        } else {
            findAll(other, one);
        }
    }

    /** Whether the JDK reads more than a few words to hash a value. The commonest keys are ruled out first. */
    private static boolean isHeavy(Object value) {
        // Written out, since a runner inlines calls only three deep.
        if (value.getClass().getClassLoader() != null) {
            return value instanceof Extension && isStructure(value);
        } else if (value instanceof String text) {
            return text.length() > SHORT_TEXT;
        }
        return !(value instanceof Integer || value instanceof Long || value instanceof Double) && isStructure(value);
    }

    /** Arrays and queues are not among these, since they are equal only to themselves. */
    private static boolean isStructure(Object value) {
        return value instanceof BitSet
                || value instanceof BigInteger
                || value instanceof BigDecimal
                || value instanceof Buffer
                || value instanceof Optional
                || value instanceof List
                || value instanceof Set
                || value instanceof Map
                || value instanceof Map.Entry;
    }

    private static void weigh(Object value) {
        if (value instanceof String) {
            Prices.made(value);
        } else if (!Sizes.isJdks(value)) {
            Prices.size(value);
        } else if (value instanceof Optional<?> optional) {
            Meter.charge(1);
            hash(optional.orElse(null));
        } else if (value instanceof Map.Entry<?, ?> entry) {
            Meter.charge(1);
            hash(entry.getKey());
            hash(entry.getValue());
        } else {
            keys(value instanceof Map<?, ?> map ? map.entrySet() : value);
        }
    }

    /** The submission's own elements end the count, since its {@code equals} is metered from there on. */
    private static void untilTheyDiffer(Iterator<?> first, Iterator<?> second) {
        while (first.hasNext() && second.hasNext()) {
            Meter.charge(1);
            Object one = first.next();
            Object other = second.next();
            if (one != null && isHeavy(one)) {
                equal(one, other);
            } else if (one != other
                    && !((one instanceof Cell || (one != null && Sizes.isJdks(one))) && Objects.equals(one, other))) {
                return;
            }
        }
    }

    private static void forEach(@Nullable Object data, Consumer<@Nullable Object> price) {
        if (data instanceof Object[] array) {
            for (Object element : array) {
                price.accept(element);
            }
        } else if (data instanceof Collection<?> collection && Sizes.isJdks(data)) {
            collection.forEach(price);
        } else if (data instanceof Map<?, ?> map && Sizes.isJdks(data)) {
            map.keySet().forEach(price);
        }
    }

    private static boolean hashes(@Nullable Object container) {
        if (container instanceof HashMap || container instanceof HashSet) {
            return true;
        } else if (!(container instanceof Set || container instanceof Map) || isSorted(container)) {
            return false;
        }
        // A set that was made from a map is nearly always one that goes by identity.
        String type = container.getClass().getName();
        return Sizes.isJdks(container) && !type.contains("IdentityHashMap") && !type.endsWith("$SetFromMap");
    }

    private static boolean isSorted(@Nullable Object container) {
        return container instanceof SortedSet || container instanceof SortedMap;
    }

    private static boolean isIndexed(@Nullable Object collection) {
        return collection instanceof Set && !(collection instanceof CopyOnWriteArraySet);
    }
}
