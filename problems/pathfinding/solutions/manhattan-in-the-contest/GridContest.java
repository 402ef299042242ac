import frontier.api.Cell;
import frontier.api.GridHeuristic;

/** Manhattan distance, which forgets that a diagonal is shorter than two straight moves. */
public class GridContest implements GridHeuristic {
    @Override
    public double estimate(Cell from, Cell goal) {
        return Math.abs(from.x() - goal.x()) + Math.abs(from.y() - goal.y());
    }
}
