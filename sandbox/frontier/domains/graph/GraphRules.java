package frontier.domains.graph;

import frontier.space.DomainRules;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Graphs in a sandbox. They serve solvers only. */
public record GraphRules() implements DomainRules<GraphSpace> {
    private static final int TAG = 2;

    @Override
    public void write(GraphSpace graph, @Nullable GraphSpace previous, DataOutputStream out) throws IOException {
        out.write(TAG);
        out.writeInt(graph.vertices().size());
        for (GraphSpace.Vertex vertex : graph.vertices()) {
            out.writeUTF(vertex.name());
            out.writeBoolean(vertex.goal());
            out.writeDouble(vertex.toGoal());
            out.writeDouble(vertex.toStart());
        }
        out.writeInt(graph.edges().size());
        for (GraphSpace.Edge edge : graph.edges()) {
            out.writeInt(edge.from());
            out.writeInt(edge.to());
            out.writeDouble(edge.cost());
        }
        out.writeInt(graph.start());
    }

    @Override
    public GraphSpace read(@Nullable GraphSpace previous, DataInputStream in) throws IOException {
        in.skipNBytes(1);
        List<GraphSpace.Vertex> vertices = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            vertices.add(new GraphSpace.Vertex(in.readUTF(), in.readBoolean(), in.readDouble(), in.readDouble()));
        }
        List<GraphSpace.Edge> edges = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            edges.add(new GraphSpace.Edge(in.readInt(), in.readInt(), in.readDouble()));
        }
        return new GraphSpace(vertices, edges, in.readInt());
    }
}
