import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.MazeFormulation;
import frontier.api.Problem;
import frontier.api.Step;
import java.util.ArrayList;
import java.util.List;

/** Wrong: keeps the visited corners in a list, so each order of the same visits is another state. */
public class CornersProblem implements MazeFormulation {
    private static final List<String> ACTIONS = List.of("North", "South", "East", "West");
    private static final int[] DX = {0, 0, 1, -1};
    private static final int[] DY = {1, -1, 0, 0};

    private record State(Cell position, List<Cell> visited) {}

    @Override
    public Problem<?> formulate(Maze maze) {
        List<Cell> corners = maze.food();
        return new Problem<State>() {
            @Override
            public State start() {
                return enter(maze.start(), List.of());
            }

            @Override
            public boolean isGoal(State state) {
                return state.visited().size() == corners.size();
            }

            @Override
            public List<Step<State>> successors(State state) {
                List<Step<State>> steps = new ArrayList<>();
                Cell here = state.position();
                for (int i = 0; i < ACTIONS.size(); i++) {
                    Cell next = new Cell(here.x() + DX[i], here.y() + DY[i]);
                    if (!maze.isWall(next)) {
                        steps.add(new Step<>(enter(next, state.visited()), ACTIONS.get(i), 1));
                    }
                }
                return steps;
            }

            private State enter(Cell cell, List<Cell> before) {
                List<Cell> visited = new ArrayList<>(before);
                if (corners.contains(cell) && !visited.contains(cell)) {
                    visited.add(cell);
                }
                return new State(cell, visited);
            }
        };
    }
}
