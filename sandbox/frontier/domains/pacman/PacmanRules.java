package frontier.domains.pacman;

import frontier.api.Cell;
import frontier.api.MazeFormulation;
import frontier.api.PacmanHeuristic;
import frontier.api.PacmanPlanner;
import frontier.api.Problem;
import frontier.domains.Directions;
import frontier.space.DomainRules;
import frontier.space.Estimator;
import frontier.space.Side;
import frontier.wire.DefinitionCodec;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pacman in a sandbox. */
public record PacmanRules()
        implements DomainRules.Heuristics<PacmanDefinition>,
                DomainRules.Formulations<PacmanDefinition>,
                DomainRules.Planners<PacmanDefinition>,
                Directions<PacmanDefinition> {
    private static final int TAG = 4;

    @Override
    public void write(PacmanDefinition problem, @Nullable PacmanDefinition previous, DataOutputStream out)
            throws IOException {
        Layout layout = problem.layout();
        out.write(TAG);
        out.writeInt(layout.width());
        DefinitionCodec.writeSymbols(layout.walls(), out);
        out.writeInt(layout.origin());
        DefinitionCodec.writeNumbers(
                layout.targets().stream().mapToInt(cell -> cell).toArray(), out);
        out.write(problem.goal().ordinal());
        out.write(problem.cost().ordinal());
        out.write(problem.heuristic().ordinal());
    }

    @Override
    public PacmanDefinition read(@Nullable PacmanDefinition previous, DataInputStream in) throws IOException {
        in.skipNBytes(1);
        int width = in.readInt();
        String sent = DefinitionCodec.readSymbols(in);
        String walls = previous != null && previous.layout().walls().equals(sent)
                ? previous.layout().walls()
                : sent;
        int origin = in.readInt();
        IntStream targets = Arrays.stream(DefinitionCodec.readNumbers(in));
        return new PacmanDefinition(
                new Layout(width, walls, origin, targets.boxed().toList()),
                PacmanDefinition.Goal.values()[in.read()],
                PacmanDefinition.Cost.values()[in.read()],
                PacmanDefinition.Estimate.values()[in.read()]);
    }

    @Override
    public Estimator named(PacmanDefinition problem, String name) {
        PacmanDefinition.Estimate heuristic = PacmanDefinition.Estimate.valueOf(name.toUpperCase(Locale.ROOT));
        return space -> state -> ((PacmanSpace) space).estimate(heuristic, Side.FORWARD, state);
    }

    @Override
    public Class<?> heuristicApi() {
        return PacmanHeuristic.class;
    }

    @Override
    public Estimator prepare(Object heuristic, PacmanDefinition problem, IntConsumer onMoves) {
        PacmanHeuristic student = (PacmanHeuristic) heuristic;
        Layout maze = problem.layout();
        student.prepare(maze);
        return space -> state -> {
            PacmanSpace pacman = (PacmanSpace) space;
            List<Cell> food = new ArrayList<>();
            for (int cell : pacman.targetsLeft(state)) {
                food.add(maze.cell(cell));
            }
            return student.estimate(maze.cell(pacman.position(state)), food);
        };
    }

    @Override
    public Class<?> formulationApi() {
        return MazeFormulation.class;
    }

    @Override
    public Problem<?> formulate(Object formulation, PacmanDefinition problem) {
        return ((MazeFormulation) formulation).formulate(problem.layout());
    }

    @Override
    public Class<?> plannerApi() {
        return PacmanPlanner.class;
    }

    @Override
    public List<?> plan(Object planner, PacmanDefinition problem) {
        return ((PacmanPlanner) planner).plan(problem.layout());
    }

    @Override
    public boolean acceptsAnyPlan(PacmanDefinition problem) {
        return problem.goal().isTour();
    }

    @Override
    public String adviceOnImpossibleAction(List<String> possible) {
        return "North is y + 1, East is x + 1, and walls cannot be entered.";
    }
}
