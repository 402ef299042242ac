package frontier.problemset;

import java.util.HashMap;
import java.util.Map;

/** Numbers a task's instances by their source, as in {@code caves.map:3}. */
final class InstanceNames {
    private final Map<String, Integer> counts = new HashMap<>();

    /** How many times a key has now been seen, this time included. */
    int count(String key) {
        return counts.merge(key, 1, Integer::sum);
    }

    String next(String source) {
        return source + ":" + count(source);
    }
}
