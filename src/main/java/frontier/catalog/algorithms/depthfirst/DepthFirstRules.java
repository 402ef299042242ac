package frontier.catalog.algorithms.depthfirst;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Algorithm.Priorities;
import frontier.engine.problemset.Algorithm.Promise;
import frontier.engine.problemset.Algorithm.Trait;

/** What the depth-first searches promise, and the order in which each first expands states. */
public final class DepthFirstRules {
    public static final Algorithm DFS = new Algorithm("dfs", "depth-first search", Promise.NONE, Trait.STACK)
            .asking("Is OPEN a stack, last in and first out");

    public static final Algorithm DLS = new Algorithm("dls", "depth-limited search", Promise.WITHIN_DEPTH)
            .orderedBy(Priorities.G, "depth", "depth")
            .asking(
                    "Is it a depth-first search that expands states less than %s moves deep, whatever the moves cost, and skips one only if"
                            + " it is on the current path or was reached before in no more moves");

    public static final Algorithm IDDFS = new Algorithm(
                    "iddfs", "iterative deepening", Promise.FEWEST_STEPS, Trait.DEEPENS)
            .orderedBy(Priorities.G, "depth", "depth")
            .asking("Is each round a depth-first search from the start, one move deeper than the last, that skips a"
                    + " state only if it is on the current path or was reached this round in no more moves");

    public static final Algorithm IDASTAR = new Algorithm(
                    "idastar", "IDA*", Promise.CHEAPEST, Trait.DEEPENS, Trait.KEEPS_PEAK)
            .orderedBy(Priorities.F, "g + h", "g", "h", "f")
            .asking("Is each round a depth-first search from the start, whose bound is the least f that the last"
                    + " round cut off")
            .stopping("Is a goal accepted only when its f is within the bound?");

    private DepthFirstRules() {}
}
