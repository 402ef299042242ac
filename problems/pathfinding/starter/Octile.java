import frontier.api.Cell;
import frontier.api.GridHeuristic;
import frontier.api.GridMap;

public class Octile implements GridHeuristic {
    @Override
    public void prepare(GridMap map) {}

    @Override
    public double estimate(Cell from, Cell goal) {
        throw new UnsupportedOperationException("Write the octile distance here");
    }
}
