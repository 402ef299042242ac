package frontier.problemset;

import frontier.domain.Space;
import java.util.OptionalDouble;

/**
 * One problem of a task.
 *
 * @param origin the file and line that define it
 * @param listedCost the optimal cost according to that line, which is checked but never used
 */
public record Instance(String name, Space space, boolean hidden, String origin, OptionalDouble listedCost) {}
