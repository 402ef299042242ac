import frontier.api.Maze;
import frontier.api.PacmanPlanner;
import java.util.List;

/** Right: one breadth-first search, for which any dot is a goal. */
public class ClosestDot implements PacmanPlanner {
    @Override
    public List<String> plan(Maze maze) {
        return Paths.shortest(maze, maze.start(), maze.food()::contains).actions();
    }
}
