package frontier.catalog.domains;

import frontier.engine.extension.Solved;
import frontier.search.CostTable;
import frontier.search.StateQueue;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Dijkstra's algorithm on a space with one goal. It notes each state's parent, since free moves leave no way to find it afterwards. */
public final class CheapestRoute {
    private CheapestRoute() {}

    public static Solved of(Space space) {
        CostTable g = new CostTable();
        CostTable parents = new CostTable();
        StateQueue open = new StateQueue(g, space.leastStepCost());
        g.set(space.start(), 0);
        open.add(space.start(), 0, 0);
        Moves moves = new Moves();
        while (!open.isEmpty() && open.firstState() != space.goal()) {
            int vertex = open.firstState();
            open.removeFirst();
            space.expand(Side.FORWARD, vertex, moves);
            for (int i = 0; i < moves.size(); i++) {
                double cost = g.get(vertex) + moves.cost(i);
                if (cost < g.get(moves.state(i))) {
                    g.set(moves.state(i), cost);
                    parents.set(moves.state(i), vertex);
                    open.add(moves.state(i), cost, cost);
                }
            }
        }
        if (open.isEmpty()) {
            return Solved.NO_PATH;
        }
        Deque<String> actions = new ArrayDeque<>();
        for (int at = space.goal(); at != space.start(); at = (int) parents.get(at)) {
            space.expand(Side.FORWARD, (int) parents.get(at), moves);
            actions.addFirst(cheapestTo(at, moves));
        }
        return new Solved(g.get(space.goal()), List.copyOf(actions));
    }

    private static String cheapestTo(int vertex, Moves moves) {
        return IntStream.range(0, moves.size())
                .filter(i -> moves.state(i) == vertex)
                .boxed()
                .min(Comparator.comparingDouble(moves::cost))
                .map(moves::action)
                .orElseThrow();
    }
}
