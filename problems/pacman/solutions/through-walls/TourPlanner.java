import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanPlanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Wrong: heads straight for each dot, whatever is in the way. */
public class TourPlanner implements PacmanPlanner {
    @Override
    public List<String> plan(Maze maze) {
        List<String> moves = new ArrayList<>();
        Cell here = maze.start();
        for (Cell dot : maze.food()) {
            moves.addAll(Collections.nCopies(Math.abs(dot.x() - here.x()), dot.x() > here.x() ? "East" : "West"));
            moves.addAll(Collections.nCopies(Math.abs(dot.y() - here.y()), dot.y() > here.y() ? "North" : "South"));
            here = dot;
        }
        return moves;
    }
}
