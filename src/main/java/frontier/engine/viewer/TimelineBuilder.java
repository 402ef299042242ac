package frontier.engine.viewer;

import frontier.engine.problemset.Algorithm;
import frontier.search.CostTable;
import frontier.space.GraphSpace;
import frontier.space.Moves;
import frontier.space.PuzzleSpace;
import frontier.space.Side;
import frontier.space.Space;
import frontier.wire.Trace;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** Makes recorded calls again on a new copy of a problem, to learn each state's g and parent at the time. */
final class TimelineBuilder {
    /** What a side knows of each state. Both are infinite until the state is generated. */
    private record Tree(CostTable g, CostTable parent, BitSet expanded, BitSet placesReached) {
        Tree() {
            this(new CostTable(), new CostTable(), new BitSet(), new BitSet());
        }

        boolean has(int state) {
            return Double.isFinite(parent.get(state));
        }
    }

    private final Space space;
    private final Algorithm algorithm;
    private final Trace trace;
    private final List<Tree> trees = List.of(new Tree(), new Tree());
    private final SearchTimeline.Calls calls;
    private final IntStream.Builder reachedAfter = IntStream.builder();
    private final IntStream.Builder reachedPlace = IntStream.builder();
    private final IntStream.Builder reachedSide = IntStream.builder();
    private final DoubleStream.Builder reachedG = DoubleStream.builder();
    private double best = Double.POSITIVE_INFINITY;
    private int end = Space.NO_STATE;

    /** {@code heuristic} gives the h of a state on a side. */
    TimelineBuilder(Space space, Algorithm algorithm, Trace trace, ToDoubleBiFunction<Side, Integer> heuristic) {
        this.space = space;
        this.algorithm = algorithm;
        this.trace = trace;
        int size = trace.size();
        calls = new SearchTimeline.Calls(new int[size], new int[size], new int[size], new float[size], new float[size]);
        reach(Side.FORWARD, space.start(), 0, SearchTimeline.START);
        if (algorithm.isTwoWay()) {
            reach(Side.BACKWARD, space.goal(), 0, SearchTimeline.GOAL);
        }
        Moves moves = new Moves();
        for (int call = 0; call < size; call++) {
            calls.h()[call] = (float) heuristic.applyAsDouble(trace.side(call), trace.state(call));
            expand(call, moves);
        }
    }

    private void expand(int call, Moves moves) {
        Side side = trace.side(call);
        int state = trace.state(call);
        Tree tree = tree(side);
        double g = tree.g.get(state);
        calls.place()[call] = StatePictures.place(space, state);
        calls.side()[call] = side.ordinal();
        calls.parent()[call] = parentOf(side, state);
        calls.g()[call] = (float) g;
        tree.expanded.set(state);
        space.expand(side, state, moves);
        for (int i = 0; i < moves.size(); i++) {
            int child = moves.state(i);
            double cost = g + (algorithm.promise() == Algorithm.Promise.FEWEST_STEPS ? 1 : moves.cost(i));
            if (!tree.has(child) || replaces(tree, child, cost)) {
                reach(side, child, cost, call);
            }
        }
    }

    /** A faulty solver may expand a state that only its other side has generated. */
    private int parentOf(Side side, int state) {
        Tree tree = tree(side).has(state) ? tree(side) : tree(side.other());
        return tree.has(state) ? (int) tree.parent.get(state) : SearchTimeline.GOAL;
    }

    private boolean replaces(Tree tree, int state, double cost) {
        return switch (algorithm) {
            case DFS -> !tree.expanded.get(state);
            case GREEDY -> false;
            default -> cost < tree.g.get(state);
        };
    }

    private void reach(Side side, int state, double g, int parent) {
        Tree tree = tree(side);
        tree.g.set(state, g);
        tree.parent.set(state, parent);
        double whole = algorithm.isTwoWay()
                ? g + tree(side.other()).g.get(state)
                : space.isGoal(state) ? g : Double.POSITIVE_INFINITY;
        if (whole < best || (algorithm == Algorithm.DFS && Double.isFinite(whole))) {
            best = whole;
            end = state;
        }
        if (space instanceof PuzzleSpace) {
            return;
        }
        int place = StatePictures.place(space, state);
        if (space instanceof GraphSpace) {
            reachedG.add(g);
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
        if (end == Space.NO_STATE) {
            return new int[0];
        }
        int[] before = ancestors(Side.FORWARD);
        ArrayUtils.reverse(before);
        return ArrayUtils.addAll(
                ArrayUtils.add(before, end), algorithm.isTwoWay() ? ancestors(Side.BACKWARD) : new int[0]);
    }

    private int[] ancestors(Side side) {
        return IntStream.iterate(parentOf(side, end), call -> call >= 0, call -> calls.parent()[call])
                .map(trace::state)
                .toArray();
    }

    /** Ask once. */
    SearchTimeline reel(String title, long allCalls, int[] path) {
        SearchTimeline.Reaches reaches = new SearchTimeline.Reaches(
                reachedAfter.build().toArray(),
                reachedPlace.build().toArray(),
                reachedSide.build().toArray(),
                reachedG.build().toArray());
        return new SearchTimeline(title, allCalls, calls, reaches, StatePictures.along(space, path));
    }
}
