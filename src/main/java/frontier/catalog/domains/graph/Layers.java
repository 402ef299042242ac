package frontier.catalog.domains.graph;

import frontier.domains.graph.Network;
import frontier.space.Moves;
import frontier.space.Side;
import java.util.Arrays;

/** Places a network that has no coordinates: in columns, by the number of arcs from each connected part's first vertex. */
final class Layers {
    private static final int UNSEEN = -1;

    /** Of the whole picture, to its width. */
    private static final double HEIGHT = 0.6;

    private Layers() {}

    /** Fills in each vertex's x and y. */
    static void place(Network network, double[] x, double[] y) {
        int[] column = new int[network.size()];
        int[] order = breadthFirst(network, column);
        int[] heights = new int[network.size()];
        for (int vertex : order) {
            y[vertex] = heights[column[vertex]]++;
        }
        int lastColumn = Math.max(1, Arrays.stream(column).max().orElseThrow());
        int tallest = Arrays.stream(heights).max().orElseThrow();
        for (int vertex : order) {
            x[vertex] = (double) column[vertex] / lastColumn;
            y[vertex] = (y[vertex] - (heights[column[vertex]] - 1) / 2.0) * HEIGHT / tallest;
        }
    }

    /** The vertices in the order met, with directions ignored. It fills in each one's depth. */
    private static int[] breadthFirst(Network network, int[] depth) {
        Arrays.fill(depth, UNSEEN);
        int[] queue = new int[network.size()];
        Moves moves = new Moves();
        for (int root = 0, next = 0, end = 0; root < queue.length; root++) {
            if (depth[root] == UNSEEN) {
                depth[root] = 0;
                queue[end++] = root;
            }
            for (; next < end; next++) {
                for (Side side : Side.values()) {
                    network.expand(side, queue[next], moves);
                    for (int i = 0; i < moves.size(); i++) {
                        if (depth[moves.state(i)] == UNSEEN) {
                            depth[moves.state(i)] = depth[queue[next]] + 1;
                            queue[end++] = moves.state(i);
                        }
                    }
                }
            }
        }
        return queue;
    }
}
