package frontier.catalog.domains.graph;

import frontier.common.memory.HeapBudget;
import frontier.domains.graph.Network;
import frontier.domains.graph.VertexNames;
import frontier.engine.extension.Picture;
import frontier.engine.extension.Picture.Lines;
import frontier.space.Moves;
import frontier.space.Side;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Lays a network out for its picture: where the vertices go, and which lines join them. */
final class NetworkLayout {
    /** About what laying out takes of the heap, for each vertex and each arc. */
    private static final int BYTES_EACH = 40;

    private NetworkLayout() {}

    static Picture.Layout of(Network network) {
        HeapBudget.use((long) BYTES_EACH * (network.size() + network.arcs().size()));
        double[] x = new double[network.size()];
        double[] y = new double[network.size()];
        if (network.hasCoordinates()) {
            Arrays.setAll(x, vertex -> network.point(vertex).x());
            // On a map y grows upward, and on a screen downward.
            Arrays.setAll(y, vertex -> -network.point(vertex).y());
        } else {
            Layers.place(network, x, y);
        }
        DoubleSummaryStatistics across = Arrays.stream(x).summaryStatistics();
        DoubleSummaryStatistics down = Arrays.stream(y).summaryStatistics();
        double span = Math.max(across.getMax() - across.getMin(), down.getMax() - down.getMin());
        Lines twoWay = new Lines();
        Lines oneWay = new Lines();
        link(network, twoWay, oneWay);
        return new Picture.Layout(
                scaled(x, across.getMin(), span),
                scaled(y, down.getMin(), span),
                network.names() instanceof VertexNames.Listed listed ? listed.names() : List.of(),
                network.names() instanceof VertexNames.Counted counted ? counted.first() : 0,
                twoWay.build(),
                oneWay.build(),
                null);
    }

    private static int[] scaled(double[] values, double least, double span) {
        return Arrays.stream(values)
                .mapToInt(value -> span == 0 ? 0 : (int) Math.round((value - least) / span * Picture.Layout.SIDE))
                .toArray();
    }

    /** Of the arcs from one vertex to another only the cheapest is drawn, and as one line with a way back of its cost. */
    private static void link(Network network, Lines twoWay, Lines oneWay) {
        double[] there = new double[network.size()];
        Arrays.fill(there, Double.POSITIVE_INFINITY);
        double[] back = there.clone();
        Moves out = new Moves();
        Moves in = new Moves();
        for (int vertex = 0; vertex < network.size(); vertex++) {
            network.expand(Side.FORWARD, vertex, out);
            network.expand(Side.BACKWARD, vertex, in);
            noteCheapest(out, there);
            noteCheapest(in, back);
            for (int i = 0; i < out.size(); i++) {
                int other = out.state(i);
                if (out.cost(i) == there[other]) {
                    if (back[other] != there[other]) {
                        oneWay.add(vertex, other, there[other]);
                    } else if (vertex < other) {
                        twoWay.add(vertex, other, there[other]);
                    }
                    there[other] = Double.POSITIVE_INFINITY;
                }
            }
            for (int i = 0; i < in.size(); i++) {
                back[in.state(i)] = Double.POSITIVE_INFINITY;
            }
        }
    }

    private static void noteCheapest(Moves moves, double[] costs) {
        for (int i = 0; i < moves.size(); i++) {
            costs[moves.state(i)] = Math.min(costs[moves.state(i)], moves.cost(i));
        }
    }
}
