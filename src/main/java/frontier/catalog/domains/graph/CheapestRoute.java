package frontier.catalog.domains.graph;

import frontier.domains.graph.NetworkSpace;
import frontier.engine.extension.Solved;
import frontier.search.CostTable;
import frontier.search.StateQueue;
import frontier.space.Moves;
import frontier.space.Side;
import java.util.AbstractList;
import java.util.stream.IntStream;

/** Dijkstra's algorithm on a network. It notes each vertex's parent, since free arcs leave no way to find it afterwards. */
final class CheapestRoute {
    private CheapestRoute() {}

    static Solved of(NetworkSpace space) {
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
        int[] backward = IntStream.iterate(space.goal(), at -> at != space.start(), at -> (int) parents.get(at))
                .toArray();
        // Every instance's route is kept, and few are ever read, so their actions are written only when asked for.
        return new Solved(g.get(space.goal()), new AbstractList<>() {
            @Override
            public String get(int move) {
                int place = backward.length - 1 - move;
                return space.network().action(move == 0 ? space.start() : backward[place + 1], backward[place]);
            }

            @Override
            public int size() {
                return backward.length;
            }
        });
    }
}
