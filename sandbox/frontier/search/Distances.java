package frontier.search;

import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;

/** Dijkstra's algorithm, run to exhaustion. */
public final class Distances {
    /** Chooses the moves that a search may make, as that search's side sees them. */
    @FunctionalInterface
    public interface MoveFilter {
        boolean allows(int from, int to);
    }

    private Distances() {}

    /** The cost from the nearest root to every state or, on the backward side, from every state to the nearest root. */
    public static CostTable from(Space space, Side side, int[] roots, MoveFilter filter) {
        CostTable distances = new CostTable();
        StateQueue open = new StateQueue(distances, space.leastStepCost());
        for (int root : roots) {
            distances.set(root, 0);
            open.add(root, 0, 0);
        }
        Moves moves = new Moves();
        while (!open.isEmpty()) {
            int state = open.firstState();
            double base = open.firstKey();
            open.removeFirst();

            space.expand(side, state, moves);
            for (int i = 0; i < moves.size(); i++) {
                double cost = base + moves.cost(i);
                if (cost < distances.get(moves.state(i)) && filter.allows(state, moves.state(i))) {
                    distances.set(moves.state(i), cost);
                    open.add(moves.state(i), cost, cost);
                }
            }
        }
        return distances;
    }
}
