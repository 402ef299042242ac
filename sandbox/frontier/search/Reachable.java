package frontier.search;

import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Finds states by walking outward. */
public final class Reachable {
    private Reachable() {}

    /** The states nearest to some sources, going forward. If there are at most {@code most}, it is all of them. */
    public static BitSet from(Space space, int[] sources, int most) {
        BitSet seen = new BitSet();
        int[] queue = new int[Math.min(most, 1024) + sources.length];
        int end = 0;
        for (int source : sources) {
            seen.set(source);
            queue[end++] = source;
        }
        Moves moves = new Moves();
        for (int next = 0; next < end && end <= most; next++) {
            space.expand(Side.FORWARD, queue[next], moves);
            for (int i = 0; i < moves.size(); i++) {
                if (!seen.get(moves.state(i))) {
                    seen.set(moves.state(i));
                    queue = end < queue.length ? queue : Arrays.copyOf(queue, 2 * end);
                    queue[end++] = moves.state(i);
                }
            }
        }
        return seen;
    }

    /** How many states are at most so many moves from the start. */
    public static int within(Space space, int moves) {
        BitSet seen = new BitSet();
        seen.set(space.start());
        BitSet level = (BitSet) seen.clone();
        Moves out = new Moves();
        for (int depth = 0; depth < moves && !level.isEmpty(); depth++) {
            BitSet next = new BitSet();
            level.stream().forEach(state -> {
                space.expand(Side.FORWARD, state, out);
                IntStream.range(0, out.size()).map(out::state).forEach(next::set);
            });
            next.andNot(seen);
            seen.or(next);
            level = next;
        }
        return seen.cardinality();
    }
}
