package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphSpace;
import frontier.engine.problemset.Search;
import frontier.search.Costs;
import frontier.search.Reachable;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * What some problems show of themselves to a solver. A solver may rely on the absence of anything that its task's visible
 * instances do not show, so a probe may have nothing more.
 */
final class Features {
    enum Trait {
        NO_PATH,
        START_IS_GOAL,
        SEVERAL_GOALS,
        DEAD_END,
        /** A state can be reached in two ways. */
        MERGE,
        CYCLE,
        /** A cycle of moves that cost nothing. */
        FREE_CYCLE,
        /** A cycle, and no path. A search that remembers nothing never ends there. */
        ENDLESS,
        SELF_LOOP,
        PARALLEL_MOVES,
        ONE_WAY,
        /** A move has no way back at the same cost. */
        UNEQUAL_WAYS,
        ESTIMATES,
        /** An estimate is 0 at a state that its side does not aim for. */
        ZERO_ON_THE_WAY,
        INCONSISTENT
    }

    /** Of a large problem, only so many states around the start are looked at. */
    private static final int SAMPLE = 64;

    /** A hub among those could bring in a whole network, so only so many states are, and so many moves of each. */
    private static final int MOST_STATES = 128;

    private static final int MOST_MOVES = 16;

    /** A finer grain is no more than rounding. */
    private static final double FINEST_GRAIN = 0x1p-20;

    private final Search search;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final NavigableSet<Double> costs = new TreeSet<>();
    private final Set<Double> leastStepCosts = new HashSet<>();

    /** The greatest common divisor of the rises of f along moves. On sliding puzzles it is 2. */
    private double grain;

    /** The most moves that it takes to reach a state. */
    private int depth;

    /** The most moves that a state has. */
    private int branching;

    Features(Search search) {
        this.search = search;
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    NavigableSet<Double> costs() {
        return costs;
    }

    /** Whether a graph has nothing that these problems lack. */
    boolean allow(GraphSpace graph) {
        Features own = new Features(search);
        own.add(graph, search.reaches(Graphs.fewestSteps(graph)));
        return traits.containsAll(own.traits)
                && costs.containsAll(own.costs)
                && (!hasKnownLeastCost() || leastStepCosts.equals(own.leastStepCosts) || own.costs.isEmpty())
                && (grain < FINEST_GRAIN || own.grain % grain == 0)
                && own.depth <= depth
                && own.branching <= branching;
    }

    /** A two-way search may have the least step cost written into it, if that is one plain number on all the instances. */
    private boolean hasKnownLeastCost() {
        return search.algorithm().isTwoWay()
                && leastStepCosts.size() == 1
                && leastStepCosts.stream().noneMatch(Sketcher::isAwkward);
    }

    /** Whether f rises by more than a step or not at all, as it does where every cycle has an even length. */
    boolean hasParity() {
        return grain > costs.first();
    }

    void add(Space space, boolean solvable) {
        BitSet near = Reachable.from(space, new int[] {space.start()}, SAMPLE);
        depth = Math.max(depth, near.cardinality() > SAMPLE ? Integer.MAX_VALUE : depthOf(space));
        if (space instanceof GraphSpace && space.size() <= SAMPLE) {
            near.set(0, space.size());
        }
        List<GraphSpace.Edge> edges = new ArrayList<>();
        Moves moves = new Moves();
        Moves back = new Moves();
        boolean writtenOut = space instanceof GraphSpace;
        for (int state :
                near.stream().limit(writtenOut ? Long.MAX_VALUE : MOST_STATES).toArray()) {
            space.expand(Side.FORWARD, state, moves);
            branching = Math.max(branching, moves.size());
            note(Trait.DEAD_END, moves.size() == 0 && !space.isGoal(state));
            addEstimate(space.estimate(Side.FORWARD, state), space.isGoal(state));
            if (search.algorithm().isTwoWay()) {
                addEstimate(space.estimate(Side.BACKWARD, state), state == space.start());
            }
            for (int i = 0; i < moves.size() && (writtenOut || i < MOST_MOVES); i++) {
                GraphSpace.Edge edge = new GraphSpace.Edge(state, moves.state(i), moves.cost(i));
                space.expand(Side.FORWARD, edge.to(), back);
                addMove(space, edge, back);
                note(Trait.PARALLEL_MOVES, indexOf(moves, edge.to()) < i);
                edges.add(edge);
            }
        }
        boolean cycle = hasCycle(edges);
        note(Trait.CYCLE, cycle);
        note(Trait.ENDLESS, cycle && !solvable);
        note(Trait.FREE_CYCLE, cycle && costs.contains(0.0) && hasCycle(free(edges)));
        note(Trait.MERGE, !has(Trait.MERGE) && merges(edges));
        note(Trait.NO_PATH, !solvable);
        note(Trait.START_IS_GOAL, space.isGoal(space.start()));
        note(Trait.SEVERAL_GOALS, space.goal() == Space.NO_STATE);
        leastStepCosts.add(space.leastStepCost());
    }

    /** Call it after the last instance. An inconsistent heuristic counts as shown only where the task says that it is meant. */
    void complete() {
        if (!search.reopening()) {
            traits.remove(Trait.INCONSISTENT);
        }
        // The cheapest ground may lie far from every start.
        if (hasKnownLeastCost() && !costs.isEmpty()) {
            costs.addAll(leastStepCosts);
        }
    }

    private void addEstimate(double estimate, boolean atTheEnd) {
        note(Trait.ESTIMATES, estimate > 0);
        note(Trait.ZERO_ON_THE_WAY, estimate == 0 && !atTheEnd);
    }

    /** {@code back} has the moves from where this one leads. */
    private void addMove(Space space, GraphSpace.Edge edge, Moves back) {
        costs.add(edge.cost());
        int way = indexOf(back, edge.from());
        note(Trait.SELF_LOOP, edge.from() == edge.to());
        note(Trait.ONE_WAY, way < 0);
        note(Trait.UNEQUAL_WAYS, way < 0 || back.cost(way) != edge.cost());
        addRise(space.estimate(Side.FORWARD, edge.from()), edge.cost() + space.estimate(Side.FORWARD, edge.to()));
        if (search.algorithm().isTwoWay()) {
            addRise(space.estimate(Side.BACKWARD, edge.to()), edge.cost() + space.estimate(Side.BACKWARD, edge.from()));
        }
    }

    private void addRise(double before, double after) {
        note(Trait.INCONSISTENT, !Costs.atMost(before, after));
        double rest = Math.abs(after - before);
        while (rest > 0 && Double.isFinite(rest)) {
            double next = grain % rest;
            grain = rest;
            rest = next;
        }
    }

    private void note(Trait trait, boolean shown) {
        if (shown) {
            traits.add(trait);
        }
    }

    private static int indexOf(Moves moves, int state) {
        for (int i = 0; i < moves.size(); i++) {
            if (moves.state(i) == state) {
                return i;
            }
        }
        return -1;
    }

    private static int depthOf(Space space) {
        BitSet seen = new BitSet();
        seen.set(space.start());
        Moves moves = new Moves();
        for (int depth = 0; ; depth++) {
            BitSet wider = (BitSet) seen.clone();
            for (int state = seen.nextSetBit(0); state >= 0; state = seen.nextSetBit(state + 1)) {
                space.expand(Side.FORWARD, state, moves);
                for (int i = 0; i < moves.size(); i++) {
                    wider.set(moves.state(i));
                }
            }
            if (wider.equals(seen)) {
                return depth;
            }
            seen = wider;
        }
    }

    private static List<GraphSpace.Edge> free(List<GraphSpace.Edge> edges) {
        return edges.stream().filter(edge -> edge.cost() == 0).toList();
    }

    /** Takes away the edges that lead to no other, for as long as there are some. */
    private static boolean hasCycle(List<GraphSpace.Edge> edges) {
        List<GraphSpace.Edge> left = new ArrayList<>(edges);
        Set<Integer> sources = new HashSet<>();
        do {
            sources.clear();
            left.forEach(edge -> sources.add(edge.from()));
        } while (left.removeIf(edge -> !sources.contains(edge.to())));
        return !left.isEmpty();
    }

    /** With directions ignored, a forest has fewer links than states. */
    private static boolean merges(List<GraphSpace.Edge> edges) {
        Set<Long> links = new HashSet<>();
        Set<Integer> states = new HashSet<>();
        for (GraphSpace.Edge edge : edges) {
            if (edge.from() != edge.to()) {
                links.add(
                        (long) Math.min(edge.from(), edge.to()) * Integer.MAX_VALUE + Math.max(edge.from(), edge.to()));
                states.add(edge.from());
                states.add(edge.to());
            }
        }
        return !links.isEmpty() && links.size() >= states.size();
    }
}
