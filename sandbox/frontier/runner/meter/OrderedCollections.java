package frontier.runner.meter;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * The JDK's unmodifiable sets and maps shuffle their order in every JVM. These keep the order that they were given, and
 * refuse nulls and duplicates as those do.
 */
public final class OrderedCollections {
    private OrderedCollections() {}

    @Replaces(value = Set.class, name = "of")
    public static Set<Object> setOf(Object[] elements) {
        Set<Object> set = copyOf(Arrays.asList(elements));
        return requireDistinct(set, set.size(), elements.length);
    }

    @Replaces(Set.class)
    public static <E> Set<E> copyOf(Collection<? extends E> elements) {
        KeyPrices.keys(elements);
        Set<E> set = new LinkedHashSet<>();
        elements.forEach(element -> set.add(requireNonNull(element)));
        return Collections.unmodifiableSet(set);
    }

    @Replaces(value = Map.class, name = "of")
    public static Map<Object, Object> mapOf(Object[] keysAndValues) {
        Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[keysAndValues.length / 2];
        Arrays.setAll(entries, i -> Map.entry(keysAndValues[2 * i], keysAndValues[2 * i + 1]));
        return ofEntries(entries);
    }

    @Replaces(Map.class)
    public static Map<Object, Object> ofEntries(Map.Entry<?, ?>[] entries) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries) {
            Object key = requireNonNull(entry.getKey());
            KeyPrices.hash(key);
            map.put(key, requireNonNull(entry.getValue()));
        }
        return requireDistinct(Collections.unmodifiableMap(map), map.size(), entries.length);
    }

    @Replaces(Map.class)
    public static Map<Object, Object> copyOf(Map<?, ?> map) {
        return ofEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), OrderedCollections::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Map<Object, Object>> toUnmodifiableMap(
            Function<T, Object> key, Function<T, Object> value) {
        return Collectors.collectingAndThen(Collectors.toMap(key, value), OrderedCollections::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Map<Object, Object>> toUnmodifiableMap(
            Function<T, Object> key, Function<T, Object> value, BinaryOperator<Object> merge) {
        return Collectors.collectingAndThen(Collectors.toMap(key, value, merge), OrderedCollections::copyOf);
    }

    private static <T> T requireDistinct(T collection, int distinct, int given) {
        if (distinct != given) {
            throw new IllegalArgumentException("duplicate element or key");
        }
        return collection;
    }
}
