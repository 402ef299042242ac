import frontier.api.*;
import java.util.*;

public class Smoother implements GridRouter {
    @Override
    public List<Point> route(GridMap map, Cell start, Cell goal) {
        Search<Cell> search = new Search<>(start, cell -> Spot.centreOf(cell).distance(Spot.centreOf(goal)));
        List<Cell> cells = search.run(
                goal::equals, cell -> map.moves(cell).forEach(step -> search.relax(cell, step.state(), step.cost())));
        List<Spot> path = cells.stream().map(Spot::centreOf).toList();
        return Search.smooth(path, new Sight(map)::isClear).stream()
                .map(Spot::point)
                .toList();
    }
}
