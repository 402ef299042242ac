package frontier.runner.wire;

import java.util.Map;

/**
 * A submission, ready to load.
 *
 * @param classes class files by binary name, such as {@code search.AStar$Node}
 * @param resources its other files, by path
 */
public record Program(Map<String, byte[]> classes, Map<String, byte[]> resources) {}
