package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphSpace;
import frontier.domains.graph.GraphSpace.Edge;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.search.Costs;
import frontier.search.Priority;
import frontier.space.Side;
import frontier.space.Space;
import java.util.Arrays;
import java.util.BitSet;

/**
 * What happens when the textbook's search runs on a graph: a g lowered on the cheapest path, a meeting that improves on an
 * earlier one, a near tie at the stop, and so on. A slip shows only where the step that it spoils matters, so probes are chosen
 * for these. Nothing here decides a verdict.
 */
final class Events {
    /** Each event is a number below this. */
    static final int COUNT = 384;

    private enum Kind {
        /** By side, what the move does to its state, and whether it is on a cheapest path. */
        MOVE(2 * 7 * 2),
        /** By side, what the move does to its state, what the other side knows of it, and what becomes of the best path. */
        MEETING(2 * 3 * 3 * 6),
        /** The same for the meeting that finds the cheapest path, and whether any other would. */
        DECISIVE(2 * 2 * 3 * 2 * 2),
        /** Which bound a dearer path had reached, or nearly, while the cheapest was still to be found. */
        TEMPTATION(7 * 3),
        TAKING(2 * 5),
        ENDING(2 * 2 + 1),
        SHAPE(16),
        /** As MOVE, in a depth-first search. */
        DESCENT(2 * 7 * 2),
        /** How near the goal is to a limit on depth, and then which of the searches with a set of visited states miss it. */
        LIMIT(4 + 4);

        private final int count;

        Kind(int count) {
            this.count = count;
        }
    }

    private static final int[] FIRST = firsts();
    private static final double NONE = Double.POSITIVE_INFINITY;

    private final GraphSpace graph;
    private final BitSet events;
    private final boolean byDepth;
    private final boolean stack;
    private final Priority priority;
    private final int sides;
    private final double[][] truth = new double[2][];
    private final double optimum;

    private final double[][] g = new double[2][];
    private final double[][] key = new double[2][];
    private final int[] open = new int[2];
    private final int[] lowered = new int[2];
    private double best = NONE;
    private int clock;
    private int decisive = -1;
    private int cheapestMeetings;

    private Events(GraphSpace graph, Search search, boolean stack, BitSet events) {
        Algorithm algorithm = search.algorithm();
        this.graph = graph;
        this.events = events;
        this.stack = stack;
        byDepth = algorithm.countsSteps();
        priority = algorithm.priorities().of(search.weight(), 0).get(0);
        sides = algorithm.isTwoWay() ? 2 : 1;
        for (Side side : Side.values()) {
            int s = side.ordinal();
            truth[s] = Graphs.distances(graph, side, i -> cost(graph.edges().get(i)));
            g[s] = new double[graph.size()];
            key[s] = new double[graph.size()];
            Arrays.fill(g[s], NONE);
        }
        optimum = truth[1][graph.start()];
    }

    static int[] of(GraphSpace graph, Search search) {
        BitSet events = new BitSet(COUNT);
        Algorithm algorithm = search.algorithm();
        new Events(graph, search, algorithm.has(Algorithm.Trait.STACK), events).run();
        if (algorithm.deepens() || algorithm.isLimited()) {
            Events descent = new Events(graph, search, true, events);
            descent.run();
            if (algorithm.isLimited()) {
                descent.noteLimit(search.depth());
            }
        }
        int[] all = new int[events.cardinality()];
        for (int i = 0, event = -1; i < all.length; i++) {
            event = events.nextSetBit(event + 1);
            all[i] = event;
        }
        return all;
    }

    private static int[] firsts() {
        int[] firsts = new int[Kind.values().length];
        for (int i = 1; i < firsts.length; i++) {
            firsts[i] = firsts[i - 1] + Kind.values()[i - 1].count;
        }
        return firsts;
    }

    private void note(Kind kind, int which) {
        events.set(FIRST[kind.ordinal()] + which);
    }

    private void note(Kind kind, int which, boolean happens) {
        if (happens) {
            note(kind, which);
        }
    }

    private double cost(Edge edge) {
        return byDepth ? 1 : edge.cost();
    }

    private void run() {
        noteShape();
        for (int s = 0; s < sides; s++) {
            reach(s, graph.root(Side.values()[s]), 0);
        }
        best = graph.isGoal(graph.start()) ? 0 : NONE;
        for (int s = leadingSide(); open[0] != 0 && open[sides - 1] != 0; s = leadingSide()) {
            int state = first(s);
            if (stack ? graph.isGoal(state) : best <= key[s][state]) {
                note(Kind.ENDING, 4);
                break;
            }
            noteTemptations(s);
            noteTaking(s, state);
            open[s] &= ~(1 << state);
            Side side = Side.values()[s];
            for (Edge edge : graph.edges()) {
                if (edge.tail(side) == state) {
                    generate(s, edge.head(side), g[s][state] + cost(edge));
                }
            }
        }
        for (int s = 0; s < sides; s++) {
            note(Kind.ENDING, 2 * s + (best < NONE ? 1 : 0), open[s] == 0);
        }
        note(Kind.DECISIVE, 2 * decisive + (cheapestMeetings > 1 ? 1 : 0), decisive >= 0);
    }

    private void noteShape() {
        double steps = Graphs.fewestSteps(graph);
        double cheapest = Graphs.cheapest(graph);
        note(Kind.SHAPE, steps == NONE ? 7 : (int) Math.min(6, steps));
        note(Kind.SHAPE, 8, graph.goal() == Space.NO_STATE);
        note(Kind.SHAPE, 9, cheapest % 1 > 0);
        note(Kind.SHAPE, 10, graph.estimate(Side.FORWARD, graph.start()) == 0);
        note(Kind.SHAPE, 11, graph.estimate(Side.FORWARD, graph.start()) == cheapest);
        // A toll on every move changes the best path only if the cheapest is not also the shortest.
        double tolled =
                Graphs.distances(graph, Side.BACKWARD, i -> graph.edges().get(i).cost() + 1)[graph.start()];
        note(Kind.SHAPE, 12, tolled > cheapest + steps);
        for (Edge edge : graph.edges()) {
            note(Kind.SHAPE, 13, edge.from() == edge.to());
            note(Kind.SHAPE, 14, edge.cost() == 0);
            note(Kind.SHAPE, 15, edge.to() == graph.start());
        }
    }

    private void noteLimit(int limit) {
        note(Kind.LIMIT, (int) (optimum - limit) + 1, optimum >= limit - 1 && optimum <= limit + 2);
        for (int way = 0; way < 4 && optimum <= limit; way++) {
            note(Kind.LIMIT, 4 + way, !VisitedSet.findsGoal(graph, limit, way % 2 == 1, way >= 2));
        }
    }

    private void reach(int s, int state, double cost) {
        g[s][state] = cost;
        key[s][state] = stack ? --clock : priority.of(cost, graph.estimate(Side.values()[s], state));
        open[s] |= 1 << state;
    }

    private void generate(int s, int state, double cost) {
        double old = g[s][state];
        boolean closed = old < NONE && !isOpen(s, state);
        boolean onCheapest = Costs.atMost(truth[0][state] + truth[1][state], optimum) && optimum < NONE;
        int effect = old == NONE ? 0 : (cost < old ? 1 : cost == old ? 3 : 5) + (closed ? 1 : 0);
        note(stack ? Kind.DESCENT : Kind.MOVE, (s * 7 + effect) * 2 + (onCheapest ? 1 : 0));
        int change = old == NONE ? 0 : cost < old ? 1 : 2;
        if (change < 2 && !(stack && closed)) {
            lowered[s] |= change << state;
            reach(s, state, cost);
        }
        double rest = sides == 2 ? g[1 - s][state] : graph.isGoal(state) ? 0 : NONE;
        if (rest < NONE) {
            meet(s, change, rest == 0 ? 0 : isOpen(1 - s, state) ? 1 : 2, cost + rest);
        }
    }

    private void meet(int s, int change, int known, double cost) {
        boolean cheapest = Costs.atMost(cost, optimum);
        int outcome = cost >= best ? (cost == best ? 0 : 1) : (best == NONE ? 2 : 4) + (cheapest ? 1 : 0);
        note(Kind.MEETING, ((s * 3 + change) * 3 + known) * 6 + outcome);
        if (cheapest && change < 2 && cheapestMeetings++ == 0) {
            decisive = ((s * 2 + change) * 3 + known) * 2 + (best == NONE ? 0 : 1);
        }
        best = Math.min(best, cost);
    }

    /** The bounds at which a wrong rule would stop, with a path that is not the cheapest. */
    private void noteTemptations(int s) {
        if (best == NONE || Costs.atMost(best, optimum) || stack) {
            return;
        }
        int other = sides - 1 - s;
        double step = graph.leastStepCost();
        double[] bounds = {
            key[s][first(s)],
            key[other][first(other)],
            least(s, Priority.F),
            least(other, Priority.F),
            least(s, Priority.G) + least(other, Priority.G) + step,
            least(s, Priority.F) + least(other, Priority.G),
            optimum
        };
        for (int i = 0; i < bounds.length; i++) {
            double gap = best - bounds[i];
            note(Kind.TEMPTATION, 3 * i + (gap <= 0 ? 0 : gap < 1 ? 1 : 2), gap <= Math.max(1, step));
        }
    }

    private void noteTaking(int s, int state) {
        note(Kind.TAKING, 5 * s, (lowered[s] >> state & 1) == 1);
        for (int rival = 0; rival < graph.size(); rival++) {
            if (rival != state && isOpen(s, rival)) {
                double gap = key[s][rival] - key[s][state];
                note(Kind.TAKING, 5 * s + 1, gap == 0);
                note(Kind.TAKING, 5 * s + 2, gap > 0 && gap < 1);
                note(Kind.TAKING, 5 * s + 3, gap > 0 && g[s][rival] < g[s][state]);
            }
        }
        note(Kind.TAKING, 5 * s + 4, sides == 2 && g[1 - s][state] < NONE);
    }

    private boolean isOpen(int s, int state) {
        return (open[s] >> state & 1) == 1;
    }

    private int leadingSide() {
        return sides == 2 && open[0] != 0 && open[1] != 0 && key[1][first(1)] < key[0][first(0)] ? 1 : 0;
    }

    /** Ties go to the larger g, which is how a state comes to be reached by a longer way first. */
    private int first(int s) {
        int first = Integer.numberOfTrailingZeros(open[s]);
        for (int state = first + 1; state < graph.size(); state++) {
            double lead = key[s][first] - key[s][state];
            first = isOpen(s, state) && (lead > 0 || (lead == 0 && g[s][state] > g[s][first])) ? state : first;
        }
        return first;
    }

    private double least(int s, Priority measure) {
        double least = NONE;
        for (int state = 0; state < graph.size(); state++) {
            if (isOpen(s, state)) {
                least = Math.min(least, measure.of(g[s][state], graph.estimate(Side.values()[s], state)));
            }
        }
        return least;
    }
}
