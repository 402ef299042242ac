package frontier.engine.judge.trace;

import frontier.engine.problemset.Algorithm;
import frontier.space.Space;
import frontier.wire.Outcome;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What the effort rule needs to know of an answer.
 *
 * @param key the key that the goal has at the end of its path; infinity where there is none
 * @param onPath the states of the path, if it gave one
 */
record AnswerSummary(double key, BitSet onPath) {
    static AnswerSummary of(Algorithm algorithm, Outcome answer, @Nullable Double cost) {
        BitSet onPath = new BitSet();
        int steps = 0;
        if (answer instanceof Outcome.Route route) {
            route.states().stream().filter(state -> state != Space.NO_STATE).forEach(onPath::set);
            steps = route.states().size() - 1;
        }
        if (cost == null || cost < 0) {
            return new AnswerSummary(Double.POSITIVE_INFINITY, onPath);
        }
        return new AnswerSummary(
                switch (algorithm.promise()) {
                    case NONE -> 0;
                    case FEWEST_STEPS, WITHIN_DEPTH -> steps;
                    case BOUNDED, CHEAPEST -> cost;
                },
                onPath);
    }
}
