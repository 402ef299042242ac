package frontier.wire;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/**
 * A submission, ready to load.
 *
 * @param classes class files by binary name, such as {@code search.AStar$Node}
 * @param resources its other files, by path
 */
public record Program(Map<String, byte[]> classes, Map<String, byte[]> resources) {
    /**
     * The file that would have this name in a built jar. A zipped project keeps it under some folder, and perhaps keeps
     * a stale copy in its build folder too.
     */
    public Optional<byte[]> resource(String name) {
        return resources.keySet().stream()
                .filter(path -> path.equals(name) || path.endsWith("/" + name))
                .min(Comparator.comparing((String path) -> !path.equals(name))
                        .thenComparing(path -> !("/" + path).contains("/src/"))
                        .thenComparingInt(String::length)
                        .thenComparing(Comparator.naturalOrder()))
                .map(resources::get);
    }
}
