package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphSpace;
import frontier.engine.judge.trace.SearchTree;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.space.Side;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

/**
 * Chooses a task's probes. It breeds sketches from those in which some pair of {@link Events} first happened, and then takes
 * the few that have the most pairs between them.
 */
final class ProbeChooser {
    private static final long SEED = 1;
    private static final int TRIES = 3000;
    private static final int MOST_PROBES = 160;

    /** Each event is wanted in so many probes, since a solver that breaks ties otherwise may miss it in some. */
    private static final int TIMES_WANTED = 4;

    private static final int WORTH_OF_AN_EVENT = 30;

    /** A search that remembers nothing is slow, not wrong, so it too must get through every probe. */
    private static final int MOST_TREE_NODES = 1000;

    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Candidate(Sketcher sketcher, Sketch sketch, GraphSpace graph, int[] events) {}

    private record Offer(Candidate candidate, int place, int worth) {}

    /** How often each event has been had, and which pairs of them. */
    private static final class Coverage {
        private final int[] times = new int[Events.COUNT];
        private final BitSet pairs = new BitSet();

        int worth(int[] events) {
            int worth = 0;
            for (int i = 0; i < events.length; i++) {
                worth += times[events[i]] < TIMES_WANTED ? WORTH_OF_AN_EVENT : 0;
                for (int j = 0; j < i; j++) {
                    worth += pairs.get(events[i] * Events.COUNT + events[j]) ? 0 : 1;
                }
            }
            return worth;
        }

        void add(int[] events) {
            for (int i = 0; i < events.length; i++) {
                times[events[i]]++;
                for (int j = 0; j < i; j++) {
                    pairs.set(events[i] * Events.COUNT + events[j]);
                }
            }
        }
    }

    private final Search search;
    private final Features shown;

    ProbeChooser(Search search, Features shown) {
        this.search = search;
        this.shown = shown;
    }

    /** The easiest to follow by hand come first. */
    List<GraphSpace> choose() {
        return shown.costs().isEmpty()
                ? List.of()
                : select(breed()).stream()
                        .sorted(Comparator.comparing(Sketcher::hasAwkwardCosts)
                                .thenComparingInt(GraphSpace::size)
                                .thenComparingInt(graph -> graph.edges().size()))
                        .toList();
    }

    /** Whether a graph may be a probe. */
    boolean allows(GraphSpace graph) {
        return shown.allow(graph) && hasSmallTree(graph) && !NearTies.areIn(graph);
    }

    private List<Candidate> breed() {
        Random random = new Random(SEED);
        List<Sketcher> sketchers = Sketcher.forEachScale(shown, random);
        Coverage coverage = new Coverage();
        List<Candidate> pool = new ArrayList<>();
        for (int i = 0; i < TRIES; i++) {
            // The latest finds are the rarest.
            Candidate parent = pool.isEmpty() || i < TRIES / 4 || i % 4 == 0
                    ? null
                    : pool.get(pool.size() - 1 - random.nextInt(1 + random.nextInt(pool.size())));
            Sketcher sketcher = parent == null
                    ? sketchers.get(random.nextInt(1 + random.nextInt(sketchers.size())))
                    : parent.sketcher;
            Sketch sketch = parent == null ? sketcher.fresh() : sketcher.changed(parent.sketch);
            GraphSpace graph = sketch.draw(shown, search.algorithm().isTwoWay());
            int[] events = Events.of(graph, search);
            if (coverage.worth(events) == 0) {
                continue;
            }
            GraphSpace tidy = Graphs.tidy(graph.vertices(), graph.edges(), graph.start());
            if (allows(tidy)) {
                coverage.add(events);
                pool.add(new Candidate(sketcher, sketch, tidy, events));
            }
        }
        return pool;
    }

    /** Greedily. A candidate's worth only falls, so it is worked out again only when it seems the best. */
    private static List<GraphSpace> select(List<Candidate> pool) {
        Coverage coverage = new Coverage();
        PriorityQueue<Offer> offers = new PriorityQueue<>(
                Comparator.comparingInt((Offer offer) -> -offer.worth).thenComparingInt(Offer::place));
        pool.forEach(candidate -> offers.add(new Offer(candidate, offers.size(), coverage.worth(candidate.events))));
        List<GraphSpace> chosen = new ArrayList<>();
        while (!offers.isEmpty() && chosen.size() < MOST_PROBES) {
            Offer offer = offers.remove();
            int worth = coverage.worth(offer.candidate.events);
            if (worth == offer.worth) {
                coverage.add(offer.candidate.events);
                chosen.add(offer.candidate.graph);
            } else {
                offers.add(new Offer(offer.candidate, offer.place, worth));
            }
        }
        return chosen;
    }

    private boolean hasSmallTree(GraphSpace graph) {
        if (search.tree() || search.algorithm().isLimited()) {
            return new SearchTree(graph, search, MOST_TREE_NODES, Long.MAX_VALUE).size() <= MOST_TREE_NODES;
        }
        boolean byDepth = search.algorithm().countsSteps();
        double bound = byDepth ? Graphs.fewestSteps(graph) : Graphs.cheapest(graph);
        return nodesLeft(graph, graph.start(), 0, bound, 0, MOST_TREE_NODES) >= 0;
    }

    /** Counts down the paths within a bound. They may go round a cycle, unless that is free or there is no bound. */
    private int nodesLeft(GraphSpace graph, int state, double g, double bound, int barred, int allowed) {
        Algorithm algorithm = search.algorithm();
        double h = algorithm.trustsHeuristic() ? graph.estimate(Side.FORWARD, state) : 0;
        int left = g + h > bound ? allowed : allowed - 1;
        for (GraphSpace.Edge edge : g + h > bound ? List.<GraphSpace.Edge>of() : graph.edges()) {
            double cost = algorithm.countsSteps() ? 1 : edge.cost();
            int next = cost == 0 || Double.isInfinite(bound) ? barred | 1 << state : 0;
            if (edge.from() == state && left >= 0 && (next >> edge.to() & 1) == 0) {
                left = nodesLeft(graph, edge.to(), g + cost, bound, next, left);
            }
        }
        return left;
    }
}
