package frontier.catalog.domains.mesh;

import frontier.api.Point;
import frontier.common.memory.HeapBudget;
import frontier.domains.mesh.WaypointGraph;
import frontier.engine.extension.Picture;
import frontier.space.Moves;
import frontier.space.Polygons;
import frontier.space.Side;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Lays a waypoint graph out for its picture, on the polygons of its mesh. */
final class MeshLayout {
    /** About what laying out takes of the heap, for each edge of the mesh and each link. */
    private static final int BYTES_EACH = 60;

    private MeshLayout() {}

    static Picture.Layout of(WaypointGraph graph) {
        Polygons mesh = graph.mesh().polygons();
        HeapBudget.use(BYTES_EACH * (mesh.edges() + mostLinks(mesh)));
        Polygons.Box bounds = mesh.bounds();
        Picture.Frame frame =
                new Picture.Frame(bounds.minX(), bounds.maxY(), Picture.Layout.SIDE / bounds.longerSide());
        Picture.Lines links = new Picture.Lines();
        Moves moves = new Moves();
        for (int state = 0; state < graph.size(); state++) {
            graph.expand(Side.FORWARD, state, moves);
            for (int i = 0; i < moves.size(); i++) {
                if (state < moves.state(i)) {
                    links.add(state, moves.state(i), moves.cost(i));
                }
            }
        }
        Picture.Ground ground = new Picture.Ground(
                frame,
                IntStream.rangeClosed(0, mesh.size()).map(mesh::firstEdge).toArray(),
                column(mesh.edges(), mesh::tail, frame::x),
                column(mesh.edges(), mesh::tail, frame::y),
                IntStream.range(0, mesh.edges()).filter(mesh::isWall).toArray());
        return new Picture.Layout(
                column(graph.size(), graph::point, frame::x),
                column(graph.size(), graph::point, frame::y),
                IntStream.range(0, graph.size()).mapToObj(graph::name).toList(),
                0,
                links.build(),
                new Picture.Lines().build(),
                ground);
    }

    private static long mostLinks(Polygons mesh) {
        return IntStream.range(0, mesh.size())
                .mapToLong(polygon -> IntStream.range(mesh.firstEdge(polygon), mesh.endEdge(polygon))
                        .filter(edge -> !mesh.isWall(edge))
                        .count())
                .map(waypoints -> waypoints * (waypoints - 1) / 2)
                .sum();
    }

    private static int[] column(int size, IntFunction<Point> points, ToIntFunction<Point> coordinate) {
        return IntStream.range(0, size).mapToObj(points).mapToInt(coordinate).toArray();
    }
}
