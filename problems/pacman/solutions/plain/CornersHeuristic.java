import frontier.api.Cell;
import frontier.api.PacmanHeuristic;
import java.util.List;

/** Right, for a lower tier: the Manhattan distance to the farthest corner left. */
public class CornersHeuristic implements PacmanHeuristic {
    @Override
    public double estimate(Cell position, List<Cell> food) {
        int farthest = 0;
        for (Cell corner : food) {
            farthest = Math.max(farthest, Math.abs(position.x() - corner.x()) + Math.abs(position.y() - corner.y()));
        }
        return farthest;
    }
}
