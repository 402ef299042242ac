package frontier.engine.problemset;

import java.util.HashMap;
import java.util.Map;

/** Numbers a task's instances by their source, as in {@code caves.map:3}. */
public final class InstanceNames {
    private final Map<String, Integer> counts = new HashMap<>();

    String next(String source) {
        return source + ":" + counts.merge(source, 1, Integer::sum);
    }
}
