package frontier.domains.graph;

import frontier.space.Moves;
import frontier.space.Side;

/** The arcs that one side's search can follow from each vertex, in the order of the network's arcs. */
final class Adjacency {
    private final int[] heads;
    private final double[] costs;

    /** Where each vertex's arcs begin in {@link #order}, and after those where the last one's end. */
    private final int[] first;

    private final int[] order;

    Adjacency(int vertices, Arcs arcs, Side side) {
        heads = arcs.tails(side.other());
        costs = arcs.cost();
        first = new int[vertices + 1];
        order = new int[arcs.size()];
        int[] tails = arcs.tails(side);
        for (int tail : tails) {
            first[tail]++;
        }
        for (int vertex = 0; vertex < vertices; vertex++) {
            first[vertex + 1] += first[vertex];
        }
        for (int arc = tails.length - 1; arc >= 0; arc--) {
            order[--first[tails[arc]]] = arc;
        }
    }

    int degree(int vertex) {
        return first[vertex + 1] - first[vertex];
    }

    /** {@code actions} has the action of each arc. */
    void addMoves(int vertex, int[] actions, Moves out) {
        for (int place = first[vertex]; place < first[vertex + 1]; place++) {
            int arc = order[place];
            out.add(heads[arc], actions[arc], costs[arc]);
        }
    }
}
