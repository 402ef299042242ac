package frontier.domains.graph;

import frontier.api.Graph;
import frontier.api.Point;
import frontier.api.Step;
import frontier.space.Moves;
import frontier.space.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A network as a heuristic sees it: its vertices and moves, and nothing of any instance on it. */
final class NetworkView implements Graph {
    private final Network network;
    private final IntConsumer onMoves;
    private final Moves moves = new Moves();

    NetworkView(Network network, IntConsumer onMoves) {
        this.network = network;
        this.onMoves = onMoves;
    }

    @Override
    public int size() {
        return network.size();
    }

    @Override
    public Point point(int vertex) {
        return network.point(require(vertex));
    }

    @Override
    public List<Step<Integer>> moves(int vertex) {
        network.expand(Side.FORWARD, require(vertex), moves);
        onMoves.accept(moves.size());
        List<Step<Integer>> steps = new ArrayList<>(moves.size());
        for (int i = 0; i < moves.size(); i++) {
            steps.add(new Step<>(moves.state(i), moves.action(i), moves.cost(i)));
        }
        return steps;
    }

    private int require(int vertex) {
        if (vertex < 0 || vertex >= size()) {
            throw new IndexOutOfBoundsException(
                    "There is no vertex " + vertex + ". They are numbered from 0 to " + (size() - 1) + ".");
        }
        return vertex;
    }
}
