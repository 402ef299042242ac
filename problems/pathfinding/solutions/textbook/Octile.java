import frontier.api.Cell;
import frontier.api.GridHeuristic;
import frontier.api.GridMap;

public class Octile implements GridHeuristic {
    private double diagonal;

    @Override
    public void prepare(GridMap map) {
        diagonal = map.diagonalCost();
    }

    @Override
    public double estimate(Cell from, Cell goal) {
        int dx = Math.abs(from.x() - goal.x());
        int dy = Math.abs(from.y() - goal.y());
        return diagonal * Math.min(dx, dy) + Math.abs(dx - dy);
    }
}
