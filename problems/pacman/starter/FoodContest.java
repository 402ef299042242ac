import frontier.api.Cell;
import frontier.api.Maze;
import frontier.api.PacmanHeuristic;
import java.util.List;

public class FoodContest implements PacmanHeuristic {
    @Override
    public void prepare(Maze maze) {
        // Optional: work out here what every estimate in this maze will need.
    }

    @Override
    public double estimate(Cell position, List<Cell> food) {
        throw new UnsupportedOperationException("Write your contest heuristic here");
    }
}
