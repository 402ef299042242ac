package frontier.domains.mesh;

import static java.util.Objects.requireNonNull;

import frontier.api.MeshRouter;
import frontier.api.Point;
import frontier.space.DomainRules;
import frontier.space.Polygons;
import frontier.wire.DefinitionCodec;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Meshes in a sandbox. Consecutive instances on one mesh send it once. */
public record MeshRules() implements DomainRules.Routers<MeshSpace> {
    private static final int TAG = 21;

    @Override
    public void write(MeshSpace problem, @Nullable MeshSpace previous, DataOutputStream out) throws IOException {
        boolean known = previous != null && problem.setting().equals(previous.setting());
        out.write(TAG);
        out.writeBoolean(known);
        if (!known) {
            write(ground(problem), out);
        }
        write(problem.graph().point(problem.start()), out);
        write(problem.graph().point(problem.goal()), out);
        out.write(problem.heuristic().ordinal());
    }

    private static void write(Polygons polygons, DataOutputStream out) throws IOException {
        DefinitionCodec.writeNumbers(
                IntStream.rangeClosed(0, polygons.size())
                        .map(polygons::firstEdge)
                        .toArray(),
                out);
        DefinitionCodec.writeNumbers(
                IntStream.range(0, polygons.edges()).map(polygons::twin).toArray(), out);
        for (int edge = 0; edge < polygons.edges(); edge++) {
            write(polygons.tail(edge), out);
        }
    }

    private static void write(Point point, DataOutputStream out) throws IOException {
        out.writeDouble(point.x());
        out.writeDouble(point.y());
    }

    @Override
    public MeshSpace read(@Nullable MeshSpace previous, DataInputStream in) throws IOException {
        in.skipNBytes(1);
        NavigationMesh mesh = in.readBoolean() ? requireNonNull(previous).setting() : readMesh(in);
        Point start = new Point(in.readDouble(), in.readDouble());
        Point goal = new Point(in.readDouble(), in.readDouble());
        return MeshSpace.between(mesh, start, goal, MeshEstimate.values()[in.read()]);
    }

    private static NavigationMesh readMesh(DataInputStream in) throws IOException {
        int[] firstEdges = DefinitionCodec.readNumbers(in);
        int[] twins = DefinitionCodec.readNumbers(in);
        double[] tails = new double[2 * twins.length];
        for (int i = 0; i < tails.length; i++) {
            tails[i] = in.readDouble();
        }
        return new NavigationMesh(new Polygons(firstEdges, tails, twins));
    }

    @Override
    public Class<?> routerApi() {
        return MeshRouter.class;
    }

    @Override
    public @Nullable List<?> route(Object router, MeshSpace problem, IntConsumer onMoves) {
        return ((MeshRouter) router)
                .route(
                        new MeshView(ground(problem), onMoves),
                        point(problem, problem.start()),
                        point(problem, problem.goal()));
    }

    @Override
    public Polygons ground(MeshSpace problem) {
        return problem.setting().polygons();
    }

    @Override
    public Point point(MeshSpace problem, int state) {
        return problem.graph().point(state);
    }

    @Override
    public String adviceOnEnds() {
        return "Does the list begin with the start that you were given, and end with the goal?";
    }

    @Override
    public String adviceOnCrossing() {
        return "Does the segment pass through every edge that the polygons on its way share? If you use a funnel, are left and"
                + " right the same way round at each edge, and does the scan begin again at each new apex?";
    }
}
