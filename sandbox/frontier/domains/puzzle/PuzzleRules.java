package frontier.domains.puzzle;

import frontier.api.Problem;
import frontier.api.PuzzleFormulation;
import frontier.api.PuzzleHeuristic;
import frontier.domains.Directions;
import frontier.space.DomainRules;
import frontier.space.Estimator;
import frontier.wire.DefinitionCodec;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Sliding puzzles in a sandbox. */
public record PuzzleRules()
        implements DomainRules.Heuristics<PuzzleDefinition>,
                DomainRules.Formulations<PuzzleDefinition>,
                Directions<PuzzleDefinition> {
    private static final int TAG = 3;

    @Override
    public void write(PuzzleDefinition problem, @Nullable PuzzleDefinition previous, DataOutputStream out)
            throws IOException {
        out.write(TAG);
        for (Tiles board : List.of(problem.start(), problem.goal())) {
            out.writeInt(board.columns());
            DefinitionCodec.writeNumbers(board.stream().toArray(), out);
        }
        out.write(problem.heuristic().ordinal());
    }

    @Override
    public PuzzleDefinition read(@Nullable PuzzleDefinition previous, DataInputStream in) throws IOException {
        in.skipNBytes(1);
        return new PuzzleDefinition(
                new Tiles(in.readInt(), DefinitionCodec.readNumbers(in)),
                new Tiles(in.readInt(), DefinitionCodec.readNumbers(in)),
                PuzzleEstimate.values()[in.read()]);
    }

    @Override
    public Estimator named(PuzzleDefinition problem, String name) {
        ToDoubleFunction<Tiles> heuristic = PuzzleEstimate.named(name).toward(problem.goal());
        return space -> state -> heuristic.applyAsDouble(((PuzzleSpace) space).board(state));
    }

    @Override
    public Class<?> heuristicApi() {
        return PuzzleHeuristic.class;
    }

    @Override
    public Estimator prepare(Object heuristic, PuzzleDefinition problem, IntConsumer onMoves) {
        PuzzleHeuristic student = (PuzzleHeuristic) heuristic;
        student.prepare(problem.goal());
        return space -> {
            PuzzleSpace puzzle = (PuzzleSpace) space;
            Tiles goal = puzzle.board(puzzle.goal());
            return state -> student.estimate(puzzle.board(state), goal);
        };
    }

    @Override
    public String adviceOnWrongValue() {
        return " Is the blank left out, and each tile's home taken from the goal?";
    }

    @Override
    public Class<?> formulationApi() {
        return PuzzleFormulation.class;
    }

    @Override
    public Problem<?> formulate(Object formulation, PuzzleDefinition problem) {
        return ((PuzzleFormulation) formulation).formulate(problem.start(), problem.goal());
    }

    @Override
    public String adviceOnImpossibleAction(List<String> possible) {
        return "An action says which way the blank moves: Up, Down, Left or Right.";
    }
}
