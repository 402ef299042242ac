package frontier.runner;

import frontier.api.Board;
import frontier.api.Cell;
import frontier.api.GridHeuristic;
import frontier.api.PacmanHeuristic;
import frontier.api.PuzzleHeuristic;
import frontier.search.GuidedSearch;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.GridSpace;
import frontier.space.PackedSpace;
import frontier.space.PacmanDefinition;
import frontier.space.PacmanSpace;
import frontier.space.PuzzleDefinition;
import frontier.space.PuzzleSpace;
import frontier.space.Space;
import frontier.wire.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** A student's heuristic, once it has been prepared for a map, maze or goal. Every value it gives goes to the judge. */
final class PreparedHeuristic {
    private final Object heuristic;

    PreparedHeuristic(Object heuristic, Definition definition) {
        this.heuristic = heuristic;
        if (definition instanceof GridSpace grid) {
            ((GridHeuristic) heuristic).prepare(new GridView(grid));
        } else if (definition instanceof PuzzleDefinition puzzle) {
            ((PuzzleHeuristic) heuristic).prepare(puzzle.goal());
        } else {
            ((PacmanHeuristic) heuristic).prepare(((PacmanDefinition) definition).layout());
        }
    }

    void guide(Request.Work work, Ties ties, Attempt attempt) {
        Space space = work.definition().open();
        IntToDoubleFunction estimate = estimator(space);
        new GuidedSearch(space, ties, state -> attempt.estimated(() -> estimate.applyAsDouble(state)))
                .run(work.budget().items());
    }

    void estimate(Request.Work work, Attempt attempt) {
        Space space = work.definition().open();
        int[] states = space instanceof PackedSpace packed
                ? packed.unpack(work.states())
                : Arrays.stream(work.states()).mapToInt(Math::toIntExact).toArray();
        IntToDoubleFunction estimate = estimator(space);
        for (int state : states) {
            attempt.estimated(() -> estimate.applyAsDouble(state));
        }
    }

    private IntToDoubleFunction estimator(Space space) {
        if (space instanceof GridSpace grid) {
            Cell goal = grid.cell(grid.goal());
            return state -> ((GridHeuristic) heuristic).estimate(grid.cell(state), goal);
        }
        if (space instanceof PuzzleSpace puzzle) {
            Board goal = puzzle.board(puzzle.goal());
            return state -> ((PuzzleHeuristic) heuristic).estimate(puzzle.board(state), goal);
        }
        PacmanSpace pacman = (PacmanSpace) space;
        return state -> {
            List<Cell> food = new ArrayList<>();
            for (int cell : pacman.targetsLeft(state)) {
                food.add(pacman.layout().cell(cell));
            }
            return ((PacmanHeuristic) heuristic).estimate(pacman.layout().cell(pacman.position(state)), food);
        };
    }
}
