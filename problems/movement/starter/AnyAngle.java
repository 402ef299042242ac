import frontier.api.Cell;
import frontier.api.GridMap;
import frontier.api.GridRouter;
import frontier.api.Point;
import java.util.List;

public class AnyAngle implements GridRouter {
    @Override
    public List<Point> route(GridMap map, Cell start, Cell goal) {
        throw new UnsupportedOperationException("Find the shortest route that you can here");
    }
}
