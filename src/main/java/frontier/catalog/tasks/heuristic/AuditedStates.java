package frontier.catalog.tasks.heuristic;

import frontier.search.Reachable;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Chooses the states to audit where there are too many to take them all. Every one can be reached from the start. */
final class AuditedStates {
    private static final int NEAR = 3000;
    private static final int WALKS = 100;
    private static final int WALK_LENGTH = 40;

    private AuditedStates() {}

    /** A cheapest path, the states around it and around its end, and seeded random walks from it. */
    static BitSet sample(Space space, List<String> optimalPath) {
        int[] path = space.statesAlong(optimalPath);
        BitSet states = Reachable.from(space, path, path.length + NEAR);
        states.or(Reachable.from(space, Arrays.copyOfRange(path, Math.max(0, path.length - 3), path.length), NEAR));
        Random random = new Random(path.length);
        Moves moves = new Moves();
        for (int walk = 0; walk < WALKS; walk++) {
            int state = path[random.nextInt(path.length)];
            for (int step = 0; step < WALK_LENGTH; step++) {
                space.expand(Side.FORWARD, state, moves);
                state = moves.size() == 0 ? state : moves.state(random.nextInt(moves.size()));
                states.set(state);
            }
        }
        return states;
    }
}
