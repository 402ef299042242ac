package frontier.engine.viewer;

import frontier.engine.extension.Picture;
import frontier.engine.judge.trace.TracedSearch;
import frontier.engine.judge.trace.Variant;
import frontier.engine.problemset.Algorithm;
import frontier.search.CostTable;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Trace;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** Follows the judge's own check through recorded calls, and notes each state's numbers and parent at the time. */
final class TimelineBuilder {
    /** For each state, the call that a side reached it from and the cost of that way. Both are infinite until then. */
    private record Tree(CostTable parent, CostTable cost, BitSet placesReached) {
        Tree() {
            this(new CostTable(), new CostTable(), new BitSet());
        }

        boolean has(int state) {
            return Double.isFinite(parent.get(state));
        }
    }

    private final StatePictures pictures;
    private final Space space;
    private final Variant variant;
    private final Trace trace;
    private final ToDoubleBiFunction<Side, Integer> heuristic;
    private final TracedSearch search;
    private final List<Tree> trees = List.of(new Tree(), new Tree());
    private final SearchTimeline.Calls calls;
    private final IntStream.Builder reachedAfter = IntStream.builder();
    private final IntStream.Builder reachedPlace = IntStream.builder();
    private final IntStream.Builder reachedSide = IntStream.builder();
    private final DoubleStream.Builder reachedG = DoubleStream.builder();
    private final DoubleStream.Builder reachedKey = DoubleStream.builder();
    private int lastGoal;

    /** {@code heuristic} gives the h of a state on a side. */
    TimelineBuilder(StatePictures pictures, Variant variant, Trace trace, ToDoubleBiFunction<Side, Integer> heuristic) {
        this.pictures = pictures;
        this.variant = variant;
        this.trace = trace;
        this.heuristic = heuristic;
        space = pictures.space();
        search = new TracedSearch(space, variant);
        int size = trace.size();
        calls = new SearchTimeline.Calls(
                new int[size], new int[size], new int[size], new float[size], new float[size], new float[size]);
        reach(Side.FORWARD, space.start(), 0, SearchTimeline.START);
        if (isTwoWay()) {
            reach(Side.BACKWARD, space.goal(), 0, SearchTimeline.GOAL);
        }
        IntStream.range(0, size).forEach(this::expand);
    }

    private boolean isTwoWay() {
        return variant.search().algorithm().isTwoWay();
    }

    private void expand(int call) {
        Side side = trace.side(call);
        int state = trace.state(call);
        double h = heuristic.applyAsDouble(side, state);
        calls.place()[call] = pictures.domain().place(space, state);
        calls.side()[call] = side.ordinal();
        calls.parent()[call] = parentOf(side, state);
        calls.g()[call] = (float) g(side, state);
        calls.h()[call] = (float) h;
        calls.key()[call] = (float) variant.priority().of(g(side, state), h);
        double base = tree(side).cost.get(state);
        search.expand(side, state, (child, stepCost, taken) -> {
            // The check ignores the moves of a state that was never generated, but those must still be drawn.
            if (!tree(side).has(child) || (taken && !keepsFirstPaths())) {
                reach(side, child, base + stepCost, call);
            }
            if (taken && space.isGoal(child)) {
                lastGoal = child;
            }
        });
    }

    /** A search that promises nothing has no reason to prefer a cheaper path. */
    private boolean keepsFirstPaths() {
        return !variant.isStack() && !ranksPaths();
    }

    private boolean ranksPaths() {
        return variant.search().algorithm().promise() != Algorithm.Promise.NONE;
    }

    private double g(Side side, int state) {
        return ranksPaths() ? search.g(side, state) : tree(side).cost.get(state);
    }

    /** A faulty solver may expand a state that only its other side has generated. */
    private int parentOf(Side side, int state) {
        Tree tree = tree(side).has(state) ? tree(side) : tree(side.other());
        return tree.has(state) ? (int) tree.parent.get(state) : SearchTimeline.GOAL;
    }

    private void reach(Side side, int state, double cost, int parent) {
        Tree tree = tree(side);
        tree.cost.set(state, cost);
        tree.parent.set(state, parent);
        if (pictures.picture() instanceof Picture.Tiles || pictures.picture() instanceof Picture.Rows) {
            return;
        }
        int place = pictures.domain().place(space, state);
        if (pictures.picture() instanceof Picture.Graph) {
            reachedG.add(g(side, state));
            reachedKey.add(variant.priority().of(g(side, state), heuristic.applyAsDouble(side, state)));
        } else if (tree.placesReached.get(place)) {
            return;
        }
        tree.placesReached.set(place);
        reachedAfter.add(Math.max(0, parent + 1));
        reachedPlace.add(place);
        reachedSide.add(side.ordinal());
    }

    private Tree tree(Side side) {
        return trees.get(side.ordinal());
    }

    /** The states of the best path that the calls generated, if there is one. */
    int[] bestPath() {
        if (space.isGoal(space.start())) {
            return new int[] {space.start()};
        }
        return search.bestFoundBy()
                .map(found -> variant.isStack() ? lastGoal : found.state())
                .map(state -> {
                    int[] before = ancestors(Side.FORWARD, state);
                    ArrayUtils.reverse(before);
                    int[] after = isTwoWay() ? ancestors(Side.BACKWARD, state) : new int[0];
                    return ArrayUtils.addAll(ArrayUtils.add(before, state), after);
                })
                .orElse(new int[0]);
    }

    private int[] ancestors(Side side, int state) {
        return IntStream.iterate(parentOf(side, state), call -> call >= 0, call -> calls.parent()[call])
                .map(trace::state)
                .toArray();
    }

    /** Ask once. */
    SearchTimeline build(String title, long allCalls, int[] path) {
        SearchTimeline.Reaches reaches = new SearchTimeline.Reaches(
                reachedAfter.build().toArray(),
                reachedPlace.build().toArray(),
                reachedSide.build().toArray(),
                reachedG.build().toArray(),
                reachedKey.build().toArray());
        PoseEdits edits =
                pictures.picture() instanceof Picture.Rows ? PoseEdits.of(pictures, trace, calls.parent()) : null;
        return new SearchTimeline(title, allCalls, calls, reaches, pictures.along(path), edits);
    }
}
