import frontier.api.Mesh;
import frontier.api.MeshRouter;
import frontier.api.Point;
import java.util.List;

public class Funnel implements MeshRouter {
    @Override
    public List<Point> route(Mesh mesh, Point start, Point goal) {
        throw new UnsupportedOperationException("Find a corridor of polygons, and pull the route tight here");
    }
}
