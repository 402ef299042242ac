package frontier.teaching.publishing.quick;

import frontier.catalog.domains.grid.MoveRule;
import frontier.domains.pacman.PacmanDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was chosen on the form, besides the files.
 *
 * @param algorithms the keys of some of {@link QuickTask#ALL}
 * @param undirected whether a row of a CSV graph is an edge both ways; null if that was not said
 * @param cases the most to take from a map's list, and how many to draw where there is no list; null takes whole lists
 * @param hidden how many hidden random instances each map, maze or graph gets
 */
public record Choices(
        String title,
        List<String> algorithms,
        MoveRule moves,
        PacmanDefinition.Goal goal,
        @Nullable Boolean undirected,
        @Nullable Integer cases,
        int hidden) {
    public static final Choices USUAL =
            new Choices("", List.of("astar"), MoveRule.MOVINGAI, PacmanDefinition.Goal.POSITION, null, null, 10);
}
