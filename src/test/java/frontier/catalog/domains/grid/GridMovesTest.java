package frontier.catalog.domains.grid;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.domains.grid.Grid;
import frontier.domains.grid.GridEstimate;
import frontier.domains.grid.GridSpace;
import frontier.domains.grid.Movement;
import frontier.space.Moves;
import frontier.space.Side;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridMovesTest {
    private static final int SIDE = 70;

    private final Moves moves = new Moves();

    private List<String> movesAt(Grid grid, Side side, int cell) {
        new GridSpace(grid, 0, 0, GridEstimate.ZERO).expand(side, cell, moves);
        return IntStream.range(0, moves.size())
                .mapToObj(i -> moves.action(i) + " " + moves.state(i) + " " + moves.cost(i))
                .toList();
    }

    /** A large map of one terrain has its moves in a table. A dearer cell beyond a wall takes that away, and changes no move. */
    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, false"})
    void aTableOfMovesGivesWhatWorkingThemOutDoes(boolean diagonals, boolean cutCorners) {
        Movement rules = new Movement(diagonals, Math.sqrt(2), cutCorners, Map.of('.', 2.0, '#', 5.0));
        String cells = new Random(1)
                        .ints(SIDE * SIDE, 0, 3)
                        .mapToObj(kind -> kind == 0 ? "@" : ".")
                        .collect(Collectors.joining())
                + "@".repeat(2 * SIDE - 1);
        Grid plain = new Grid(SIDE, cells + "@", rules);
        Grid mixed = new Grid(SIDE, cells + "#", rules);
        for (Side side : Side.values()) {
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                assertThat(movesAt(plain, side, cell)).isEqualTo(movesAt(mixed, side, cell));
            }
        }
    }
}
