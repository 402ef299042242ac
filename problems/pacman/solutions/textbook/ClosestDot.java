import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanPlanner;
import java.util.ArrayList;
import java.util.List;

/** Walks down the distances to the dot that is nearest through the maze. */
public class ClosestDot implements PacmanPlanner {
    @Override
    public List<String> plan(Maze maze) {
        Distances distances = new Distances(maze);
        Cell here = maze.start();
        Cell dot = distances.nearest(here, maze.food());
        List<String> moves = new ArrayList<>();
        while (!here.equals(dot)) {
            Direction direction = distances.toward(here, dot);
            moves.add(direction.name());
            here = direction.from(here);
        }
        return moves;
    }
}
