import frontier.api.Cell;
import frontier.api.GridMap;
import frontier.api.GridRouter;
import frontier.api.Point;
import java.util.List;

public class Smoother implements GridRouter {
    @Override
    public List<Point> route(GridMap map, Cell start, Cell goal) {
        throw new UnsupportedOperationException("Find a path from cell to cell, and smooth it here");
    }
}
