package frontier.engine.viewer.oracle;

import frontier.space.Definition;
import frontier.space.GraphSpace;
import frontier.space.PacmanDefinition;
import frontier.space.PacmanSpace;
import frontier.space.Space;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A state as someone typed it. A part that is null is taken from the instance.
 *
 * @param state a cell as {@code x, y}, a vertex's name, or a board
 * @param goal a grid's goal cell, a puzzle's goal board, or the cells of the targets that Pacman has left
 */
public record Question(@Nullable String state, @Nullable String goal) {
    /** How a state of a problem would be typed. */
    public static Question about(Definition definition, Space space, int state) {
        if (definition instanceof PacmanDefinition pacman) {
            PacmanSpace maze = (PacmanSpace) space;
            IntStream targets = pacman.goal().isTour()
                    ? Arrays.stream(maze.targetsLeft(state))
                    : pacman.layout().targets().stream().mapToInt(cell -> cell);
            return new Question(
                    pacman.layout().cell(maze.position(state)).toString(),
                    // Without brackets, since hundreds of these may have to fit in an address.
                    targets.mapToObj(pacman.layout()::cell)
                            .map(cell -> cell.x() + "," + cell.y())
                            .collect(Collectors.joining(" ")));
        }
        return new Question(
                space.describe(state), definition instanceof GraphSpace ? null : space.describe(space.goal()));
    }
}
