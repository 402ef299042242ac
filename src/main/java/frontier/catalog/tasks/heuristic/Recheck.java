package frontier.catalog.tasks.heuristic;

import static frontier.common.Decimals.showBeside;

import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Verdict;
import frontier.search.CostTable;
import frontier.space.Definition;
import frontier.space.Space;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.Random;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Some of the values that guided a search, in another order. A heuristic that is a function of its state gives them again. One
 * that searches across its calls, or answers by what it was asked before, does not.
 *
 * @param states in the form that a runner takes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
record Recheck(long[] states, double[] values) {
    /** A cache may change the order in which an estimate is added up. */
    private static final double TOLERANCE = 1e-6;

    static Recheck of(Space space, BitSet asked, CostTable h, int most) {
        int[] all = asked.stream().toArray();
        ArrayUtils.shuffle(all, new Random(all.length));
        int[] chosen = Arrays.copyOf(all, Math.min(all.length, most));
        return new Recheck(
                space.pack(chosen), Arrays.stream(chosen).mapToDouble(h::get).toArray());
    }

    /** The ruling on the first state that has another value now. */
    Optional<Ruling> compare(Definition problem, double[] again) {
        if (again.length != values.length) {
            return Optional.of(Audit.FORGED);
        }
        for (int i = 0; i < values.length; i++) {
            double room = TOLERANCE * Math.max(1, Math.min(values[i], again[i]));
            if (values[i] != again[i] && !(Math.abs(values[i] - again[i]) <= room)) {
                Space space = problem.open();
                return Optional.of(Ruling.failure(
                        Verdict.STATEFUL,
                        "estimate gave " + showBeside(values[i], again[i]) + " for "
                                + space.describe(space.unpack(states)[i])
                                + " during the search, but " + showBeside(again[i], values[i])
                                + " when a newly prepared object was asked in another order. An estimate may depend only on"
                                + " its arguments and on prepare. A cache is fine, if it never changes a value."));
            }
        }
        return Optional.empty();
    }
}
