package frontier.catalog.domains.graph.files;

import org.jspecify.annotations.Nullable;

/**
 * A start and a goal, as vertices' numbers.
 *
 * @param origin the file and line that gave them
 * @param listedCost -1 for no path
 */
public record Case(
        int start, int goal, String origin, @Nullable Double listedCost) {}
