import frontier.api.Cell;
import frontier.api.GridHeuristic;

/** Assumes that a diagonal always costs 1.5. */
public class Octile implements GridHeuristic {
    @Override
    public double estimate(Cell from, Cell goal) {
        int dx = Math.abs(from.x() - goal.x());
        int dy = Math.abs(from.y() - goal.y());
        return Math.max(dx, dy) + 0.5 * Math.min(dx, dy);
    }
}
