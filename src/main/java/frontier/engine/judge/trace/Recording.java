package frontier.engine.judge.trace;

import frontier.api.Point;
import frontier.search.CostTable;
import frontier.space.Space;
import frontier.wire.Trace;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The beginning of one run, and its outcome. Making the calls on a new copy of the problem numbers their states again.
 * The path and the marks may lie beyond the last call kept, so they are {@linkplain Space#pack packed}.
 *
 * @param calls as {@link Trace#call} makes them
 * @param allCalls how many there were before the cut
 * @param allPathStates the length of the path before the cut
 * @param faultAt as {@link FaultLocation#expansion}
 * @param labels one for each of the marked states
 * @param estimated the states, in order, for which a student's heuristic gave the {@code estimates}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record Recording(
        int[] calls,
        long allCalls,
        long[] path,
        int allPathStates,
        int faultAt,
        long[] marked,
        List<String> labels,
        int[] estimated,
        float[] estimates) {

    public static final int MOST_CALLS = 200_000;
    public static final int MOST_PATH_STATES = 10_000;
    public static final int MOST_ESTIMATES = 500_000;

    /** Of a run that left nothing to see. */
    public static Recording empty() {
        int[] none = new int[0];
        return new Recording(
                none, 0, new long[0], 0, FaultLocation.AT_THE_END, new long[0], List.of(), none, new float[0]);
    }

    /** Records a run whose states {@code space} has numbered. Items of the path that are no states are left out. */
    public static Recording of(Space space, Trace trace, long allCalls, List<Integer> path, FaultLocation fault) {
        int[] calls = new int[Math.min(trace.size(), MOST_CALLS)];
        Arrays.setAll(calls, i -> Trace.call(trace.side(i), trace.state(i)));
        int[] states = path.stream()
                .mapToInt(state -> state)
                .filter(state -> state != Space.NO_STATE)
                .toArray();
        return new Recording(
                calls,
                allCalls,
                space.pack(Arrays.copyOf(states, Math.min(states.length, MOST_PATH_STATES))),
                states.length,
                fault.expansion(),
                space.pack(fault.marks().stream()
                        .mapToInt(FaultLocation.Mark::state)
                        .toArray()),
                fault.marks().stream().map(FaultLocation.Mark::label).toList(),
                new int[0],
                new float[0]);
    }

    /** Records a route in the plane. Its path then has the bits of each point's x and y, in place of states. */
    public static Recording ofRoute(List<Point> points) {
        long[] bits = points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .mapToLong(Double::doubleToLongBits)
                .toArray();
        int[] none = new int[0];
        return new Recording(
                none, 0, bits, points.size(), FaultLocation.AT_THE_END, new long[0], List.of(), none, new float[0]);
    }

    /** The points of a recording that is {@link #ofRoute}. */
    public List<Point> route() {
        return IntStream.range(0, path.length / 2)
                .mapToObj(
                        i -> new Point(Double.longBitsToDouble(path[2 * i]), Double.longBitsToDouble(path[2 * i + 1])))
                .toList();
    }

    /** The same with a heuristic's values for some states. */
    public Recording withEstimates(BitSet states, CostTable values) {
        int[] kept = states.stream().limit(MOST_ESTIMATES).toArray();
        float[] given = new float[kept.length];
        for (int i = 0; i < kept.length; i++) {
            given[i] = (float) values.get(kept[i]);
        }
        return new Recording(calls, allCalls, path, allPathStates, faultAt, marked, labels, kept, given);
    }
}
