import frontier.api.Maze;
import frontier.api.PacmanPlanner;
import java.util.List;

public class ClosestDot implements PacmanPlanner {
    @Override
    public List<String> plan(Maze maze) {
        throw new UnsupportedOperationException("Plan the way to the closest dot here");
    }
}
