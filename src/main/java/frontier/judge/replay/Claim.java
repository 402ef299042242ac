package frontier.judge.replay;

import frontier.domain.Space;
import frontier.problemset.Algorithm;
import frontier.runner.wire.Outcome;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What the effort rule needs to know of an answer.
 *
 * @param key the key that the goal has at the end of its path; infinity where there is none
 * @param onPath the states of the path, if it gave one
 */
record Claim(double key, BitSet onPath) {
    static Claim of(Algorithm algorithm, Outcome answer, @Nullable Double cost) {
        BitSet onPath = new BitSet();
        int steps = 0;
        if (answer instanceof Outcome.Route route) {
            route.states().stream().filter(state -> state != Space.NO_STATE).forEach(onPath::set);
            steps = route.states().size() - 1;
        }
        if (cost == null || cost < 0) {
            return new Claim(Double.POSITIVE_INFINITY, onPath);
        }
        return new Claim(
                switch (algorithm.promise()) {
                    case NONE -> 0;
                    case FEWEST_STEPS -> steps;
                    case BOUNDED, CHEAPEST -> cost;
                },
                onPath);
    }
}
