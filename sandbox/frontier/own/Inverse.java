package frontier.own;

import frontier.space.Moves;
import java.util.function.IntUnaryOperator;

/** The moves into each state of a frozen space, from its other states. */
final class Inverse {
    private final StateGraph graph;

    /** By state, its last entry. Each entry is a state, that state's place in the graph, a move, and the entry before. */
    private final int[] last;

    private final Ints entries = new Ints();

    /** {@code numbers} is one more than the space's number for each state of the graph. */
    Inverse(StateGraph graph, int size, IntUnaryOperator placeOf, Ints numbers) {
        this.graph = graph;
        last = new int[size];
        for (int state = 0; state < size; state++) {
            int place = placeOf.applyAsInt(state);
            for (int move = 0; move < graph.moves(place); move++) {
                int next = numbers.get(graph.target(place, move)) - 1;
                if (next >= 0) {
                    entries.add(state);
                    entries.add(place);
                    entries.add(move);
                    entries.add(last[next]);
                    last[next] = entries.size();
                }
            }
        }
    }

    void addMovesInto(int state, Moves out) {
        for (int end = last[state]; end != 0; end = entries.get(end - 1)) {
            int place = entries.get(end - 3);
            int move = entries.get(end - 2);
            out.add(entries.get(end - 4), graph.label(place, move), graph.cost(place, move));
        }
    }
}
