package frontier.catalog.tasks.trace;

import frontier.domains.graph.GraphSpace;
import frontier.space.Space;
import java.util.List;
import java.util.stream.Stream;

/**
 * A small graph whose edges go both ways, with its states on a grid. It is stored as JSON.
 *
 * @param states the start first, and the goal last
 */
public record DrawnGraph(List<State> states, List<Edge> edges) {
    public record State(String name, int column, int row, int h) {}

    /** Its ends are places in the list of states. */
    public record Edge(int one, int other, int cost) {}

    public State start() {
        return states.get(0);
    }

    public State goal() {
        return states.get(states.size() - 1);
    }

    /** A state's place in the list, which is also its number in the space; -1 if there is none of that name. */
    public int place(String name) {
        return states.stream().map(State::name).toList().indexOf(name);
    }

    /** Each edge as a move in each direction. */
    public Stream<Edge> moves() {
        return edges.stream()
                .flatMap(edge -> Stream.of(edge, new Edge(/* one= */ edge.other, /* other= */ edge.one, edge.cost)));
    }

    Space space() {
        return new GraphSpace(
                states.stream()
                        .map(state -> new GraphSpace.Vertex(state.name, state.equals(goal()), state.h, 0))
                        .toList(),
                moves().map(move -> new GraphSpace.Edge(move.one, move.other, move.cost))
                        .toList(),
                0);
    }
}
