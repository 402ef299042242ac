package frontier.own;

import frontier.space.GrowingSpace;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.TooManyStatesException;
import frontier.space.Upcoming;
import frontier.wire.Trace;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One search's view of a {@link StateGraph}. It gives states numbers of its own as it meets them, so those depend on its
 * expansions alone, and not on what the graph already knew.
 */
public final class OwnSpace implements GrowingSpace {
    private final StateGraph graph;
    private final boolean informed;
    private final List<String> opening;
    private final int goal;
    private final Ints inGraph = new Ints();

    /** By a state of the graph, one more than its number here. */
    private final Ints numbers = new Ints();

    private final Ancestry ancestry = new Ancestry();
    private final Lookahead lookahead;
    private final BitSet expanded = new BitSet();
    private final List<String> names;
    private final BitSet labels = new BitSet();
    private int labelCount;
    private long entries;
    private long digest;
    private boolean frozen;
    private @Nullable Inverse inverse;

    public OwnSpace(StateGraph graph, boolean informed) {
        this(graph, informed, StateGraph.START, List.of());
    }

    private OwnSpace(StateGraph graph, boolean informed, int start, List<String> opening) {
        this.opening = opening;
        this.graph = graph;
        this.informed = informed;
        lookahead = new Lookahead(graph, inGraph);
        names = new AbstractList<>() {
            @Override
            public String get(int label) {
                synchronized (graph) {
                    return graph.name(label);
                }
            }

            @Override
            public int size() {
                return graph.mark().labels();
            }
        };
        number(start, Ancestry.ROOT, 0);
        int end = graph.ends().goal();
        goal = end == NO_STATE ? NO_STATE : number(end, Ancestry.ROOT, 0);
    }

    /** A new space that starts where some legal actions lead. */
    OwnSpace after(List<String> actions) {
        return new OwnSpace(graph, informed, inGraph(statesAlong(actions)[actions.size()]), actions);
    }

    /** The actions that lead from the instance's start to this space's. */
    public List<String> opening() {
        return opening;
    }

    public StateGraph graph() {
        return graph;
    }

    /** A state's number in the {@link #graph}. */
    public int inGraph(int state) {
        return inGraph.get(state);
    }

    /** A hash of all that its expansions have given. Two copies of a sound domain agree on it. */
    public long digest() {
        return digest;
    }

    @Override
    public int start() {
        return 0;
    }

    @Override
    public int goal() {
        return goal;
    }

    @Override
    public boolean isGoal(int state) {
        return graph.isGoal(inGraph(state));
    }

    @Override
    public int size() {
        return inGraph.size();
    }

    @Override
    public double estimate(Side side, int state) {
        return informed ? graph.estimate(side, inGraph(state)) : 0;
    }

    @Override
    public double leastStepCost() {
        return graph.ends().leastStepCost();
    }

    @Override
    public String describe(int state) {
        return graph.show(new int[] {inGraph(state)}, false).get(0);
    }

    public List<String> draw(int[] states) {
        return graph.show(Arrays.stream(states).map(this::inGraph).toArray(), true);
    }

    /** Nothing is known of a domain's names, so a hidden instance keeps them back. */
    @Override
    public boolean actionsNameStates() {
        return true;
    }

    @Override
    public void freeze() {
        frozen = true;
    }

    @Override
    public void searchedBy(Side side, Upcoming search) {
        lookahead.searchedBy(side, search, informed);
    }

    @Override
    public void expect(int[] calls) {
        lookahead.expect(calls);
    }

    /** Makes some calls, for as long as they are possible. */
    public void follow(int[] calls) {
        Moves moves = new Moves();
        for (int call : calls) {
            Side side = Trace.sideOf(call);
            int state = Trace.stateOf(call);
            if (state < 0 || state >= size() || (side == Side.BACKWARD && goal == NO_STATE)) {
                return;
            }
            expand(side, state, moves);
        }
    }

    /** A problem that is not two-way has backward moves only once it is frozen: the inverses of its forward ones. */
    @Override
    public void expand(Side side, int state, Moves out) {
        out.clear(names);
        synchronized (graph) {
            if (side == Side.BACKWARD && goal == NO_STATE) {
                inverse().addMovesInto(state, out);
                return;
            }
            int call = Trace.call(side, state);
            int place = lookahead.placeOf(side, state, frozen);
            int count = graph.moves(place);
            if (!expanded.get(call)) {
                expanded.set(call);
                entries += 2 + 2 * count;
            }
            if (!frozen
                    && (size() > StateGraph.MOST_STATES / 2
                            || entries > StateGraph.MOST_ENTRIES / 2
                            || labelCount > StateGraph.MOST_LABELS / 4)) {
                throw new TooManyStatesException();
            }
            for (int move = 0; move < count; move++) {
                int target = graph.target(place, move);
                int next = frozen ? numbers.get(target) - 1 : number(target, call, move);
                if (next != NO_STATE) {
                    out.add(next, graph.label(place, move), graph.cost(place, move));
                    noteMove(place, move, next);
                }
            }
        }
    }

    private void noteMove(int place, int move, int next) {
        int label = graph.label(place, move);
        if (!labels.get(label)) {
            labels.set(label);
            labelCount++;
        }
        long cost = Double.doubleToLongBits(graph.cost(place, move));
        digest = StateGraph.mix(digest, cost + 31L * next + graph.name(label).hashCode());
    }

    private int number(int target, int call, int move) {
        int known = numbers.get(target);
        if (known != 0) {
            return known - 1;
        }
        inGraph.add(target);
        numbers.set(target, size());
        ancestry.add(call, move);
        for (Side side : Lookahead.SIDES) {
            digest = StateGraph.mix(digest, Double.doubleToLongBits(graph.estimate(side, target)));
        }
        digest += graph.isGoal(target) ? 1 : 0;
        return size() - 1;
    }

    private Inverse inverse() {
        if (!frozen) {
            throw new IllegalStateException("This problem has no predecessors");
        }
        if (inverse == null) {
            inverse = new Inverse(graph, size(), state -> lookahead.placeOf(Side.FORWARD, state, true), numbers);
        }
        return inverse;
    }

    @Override
    public long[] pack(int[] states) {
        return ancestry.pack(states, goal == NO_STATE ? 1 : goal + 1);
    }

    @Override
    public int[] unpack(long[] packed) {
        synchronized (graph) {
            return Ancestry.unpack(packed, goal == NO_STATE ? 1 : goal + 1, (call, move) -> {
                int place = lookahead.placeOf(Trace.sideOf(call), Trace.stateOf(call), false);
                if (move >= graph.moves(place)) {
                    // This copy of the domain is not like the one that packed them, and its digest will say so.
                    digest++;
                    return start();
                }
                int next = number(graph.target(place, move), call, move);
                noteMove(place, move, next);
                return next;
            });
        }
    }
}
