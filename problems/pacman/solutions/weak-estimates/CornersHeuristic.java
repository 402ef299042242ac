import frontier.api.Cell;
import frontier.api.PacmanHeuristic;
import java.util.List;

/** Wrong: zero everywhere, which leaves A* as uniform-cost search. */
public class CornersHeuristic implements PacmanHeuristic {
    @Override
    public double estimate(Cell position, List<Cell> food) {
        return 0;
    }
}
