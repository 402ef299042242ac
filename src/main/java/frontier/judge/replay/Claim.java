package frontier.judge.replay;

import frontier.domain.Space;
import frontier.runner.wire.Outcome;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What the effort rule needs to know of an answer.
 *
 * @param cost infinity where the answer has no cost
 * @param onPath the states of the path, if it gave one
 */
record Claim(double cost, BitSet onPath) {
    static Claim of(Outcome answer, @Nullable Double cost) {
        BitSet onPath = new BitSet();
        if (answer instanceof Outcome.Route route) {
            route.states().stream().filter(state -> state != Space.NO_STATE).forEach(onPath::set);
        }
        return new Claim(cost == null || cost < 0 ? Double.POSITIVE_INFINITY : cost, onPath);
    }
}
