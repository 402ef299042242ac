package frontier.catalog.tasks.solver;

import static frontier.catalog.tasks.solver.SolverKind.MOST_FOR_THE_TASK;
import static frontier.common.Decimals.count;

import frontier.engine.judge.trace.SearchTree;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Search;
import frontier.space.TooManyStatesException;

/** Admits an instance to a task with no closed list if a solver that skips its own path can finish it. */
final class TreeSizes {
    /** A best-first search holds every node that it generates, and the usual heap has room for so many. */
    private static final long MOST_NODES_HELD = 2_000_000;

    private TreeSizes() {}

    /** The expansions of a search that remembers nothing. Past the limit on expansions, such a search may not finish. */
    static long of(Search search, Instance instance) {
        boolean holdsNodes = !search.algorithm().isDepthFirst();
        long size = SearchTree.TOO_LARGE;
        long least = size;
        try {
            SearchTree tree = new SearchTree(
                    instance.definition().open(),
                    search,
                    MOST_FOR_THE_TASK,
                    holdsNodes ? MOST_NODES_HELD : Long.MAX_VALUE);
            size = tree.size();
            least = size == SearchTree.TOO_LARGE ? tree.sizeWithoutCycles() : size;
        } catch (TooManyStatesException e) {
            // It is too large.
        }
        if (least == SearchTree.ENDLESS) {
            throw instance.error(
                    "has a cycle that a tree search might go round for ever, since it has no solution or the"
                            + " search's key does not rise on the way round. Take it out, or ask for graph search.");
        }
        if (least == SearchTree.TOO_LARGE) {
            throw instance.error("is too large for this task: with no closed list, a right solver may need over "
                    + (holdsNodes
                            ? count(MOST_NODES_HELD) + " nodes in memory"
                            : count(MOST_FOR_THE_TASK) + " expansions")
                    + ". Make it smaller.");
        }
        return Math.min(size, MOST_FOR_THE_TASK + 1);
    }
}
