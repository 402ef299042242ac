import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanPlanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Right, for the lowest tier: always goes to the closest dot. */
public class TourPlanner implements PacmanPlanner {
    @Override
    public List<String> plan(Maze maze) {
        List<String> moves = new ArrayList<>();
        Set<Cell> left = new HashSet<>(maze.food());
        Cell here = maze.start();
        while (!left.isEmpty()) {
            Paths.Walk walk = Paths.shortest(maze, here, left::contains);
            moves.addAll(walk.actions());
            here = walk.end();
            left.remove(here);
        }
        return moves;
    }
}
