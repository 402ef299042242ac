import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.MazeFormulation;
import frontier.api.Problem;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A state is Pacman's place and the set of corners still to visit. */
public class CornersProblem implements MazeFormulation {
    private record State(Cell position, Set<Cell> left) {
        State enter(Cell cell) {
            Set<Cell> rest = new HashSet<>(left);
            rest.remove(cell);
            return new State(cell, rest);
        }
    }

    @Override
    public Problem<?> formulate(Maze maze) {
        return new Problem<State>() {
            @Override
            public State start() {
                return new State(maze.start(), new HashSet<>(maze.food())).enter(maze.start());
            }

            @Override
            public boolean isGoal(State state) {
                return state.left().isEmpty();
            }

            @Override
            public List<Step<State>> successors(State state) {
                List<Step<State>> steps = new ArrayList<>();
                for (Direction direction : Direction.values()) {
                    Cell next = direction.from(state.position());
                    if (!maze.isWall(next)) {
                        steps.add(new Step<>(state.enter(next), direction.name(), 1));
                    }
                }
                return steps;
            }
        };
    }
}
