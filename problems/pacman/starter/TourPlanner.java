import frontier.api.Maze;
import frontier.api.PacmanPlanner;
import java.util.List;

public class TourPlanner implements PacmanPlanner {
    @Override
    public List<String> plan(Maze maze) {
        throw new UnsupportedOperationException("Plan a tour of all the dots here");
    }
}
