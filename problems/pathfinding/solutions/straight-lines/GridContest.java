import frontier.api.Cell;
import frontier.api.GridHeuristic;

/** Admissible, but blind to walls: it counts the moves, and a quarter more for each that must be diagonal. */
public class GridContest implements GridHeuristic {
    @Override
    public double estimate(Cell from, Cell goal) {
        int dx = Math.abs(from.x() - goal.x());
        int dy = Math.abs(from.y() - goal.y());
        return Math.max(dx, dy) + 0.25 * Math.min(dx, dy);
    }
}
