package frontier.engine.judge.trace;

import frontier.common.Decimals;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Kind;
import frontier.search.Priority;
import frontier.space.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * One legitimate way to read an algorithm's definition. A run is right if a single reading fits all of it.
 *
 * @param reopens whether a cheaper path puts a closed state back on OPEN; for DFS, whether a state that is generated
 *     again moves to the top of the stack, as it does when states are marked only as they are taken
 * @param epsilon what MM adds to 2g
 */
record Variant(Kind.Search search, boolean reopens, double epsilon) {
    static List<Variant> all(Kind.Search search, Space space) {
        // Students who know that steps cost at least 1 write that, even where this instance's cheapest costs more.
        double[] epsilons = search.algorithm() == Algorithm.MM
                ? DoubleStream.of(0, space.leastStepCost(), Math.min(1, space.leastStepCost()))
                        .distinct()
                        .toArray()
                : new double[] {0};
        List<Variant> variants = new ArrayList<>();
        for (boolean reopens : new boolean[] {true, false}) {
            for (double epsilon : epsilons) {
                variants.add(new Variant(search, reopens, epsilon));
            }
        }
        return variants;
    }

    Algorithm algorithm() {
        return search.algorithm();
    }

    /** For BFS g is the depth. For DFS it is minus the number of the expansion that generated the state. */
    Priority priority() {
        return switch (algorithm()) {
            case DFS, BFS, IDDFS, UCS, ANY -> Priority.G;
            case GREEDY -> Priority.H;
            case ASTAR, IDASTAR, BIASTAR -> Priority.F;
            case WASTAR -> Priority.weighted(search.weight());
            case MM -> Priority.meetInTheMiddle(epsilon);
        };
    }

    /** Whether generating a goal is all that the algorithm has to do. */
    boolean stopsAtAnyGoal() {
        return algorithm().promise() == Algorithm.Promise.NONE || countsSteps();
    }

    boolean countsSteps() {
        return algorithm().promise() == Algorithm.Promise.FEWEST_STEPS;
    }

    /** The key's name. */
    String symbol() {
        return switch (algorithm()) {
            case DFS, BFS, IDDFS -> "depth";
            case UCS, ANY -> "g";
            case GREEDY -> "h";
            case ASTAR, IDASTAR, BIASTAR -> "f";
            case WASTAR -> "g + " + Decimals.show(search.weight()) + "h";
            case MM -> "p";
        };
    }

    String formula() {
        return switch (algorithm()) {
            case DFS, BFS, IDDFS, UCS, ANY, GREEDY, WASTAR -> symbol();
            case ASTAR, IDASTAR, BIASTAR -> "g + h";
            case MM -> "max(g + h, 2g)";
        };
    }
}
