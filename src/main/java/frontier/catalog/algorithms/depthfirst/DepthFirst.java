package frontier.catalog.algorithms.depthfirst;

import frontier.engine.extension.ReferenceAlgorithm;
import frontier.search.Costs;
import frontier.search.SearchResult;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** The depth-first references. They keep their own stack. */
public final class DepthFirst {
    public static final ReferenceAlgorithm DFS =
            new ReferenceAlgorithm(DepthFirstRules.DFS, "DFS", (space, weight, ties, most) -> graphSearch(space, most));

    /** It avoids only the states on its current path. The cost that it gives is the steps of the first path that it finds. */
    public static final ReferenceAlgorithm DLS = new ReferenceAlgorithm(
            DepthFirstRules.DLS, "DLS", (space, depth, ties, most) -> deepen(space, true, depth, depth, most));

    /** The cost that it gives is the fewest steps. */
    public static final ReferenceAlgorithm IDDFS = new ReferenceAlgorithm(
            DepthFirstRules.IDDFS,
            "IDDFS",
            (space, weight, ties, most) -> deepen(space, true, 0, Double.MAX_VALUE, most));

    /** IDA* (Korf, 1985). It avoids only the states on its current path, so on open grids it takes exponential time. */
    public static final ReferenceAlgorithm IDASTAR = new ReferenceAlgorithm(
            DepthFirstRules.IDASTAR,
            "IDA*",
            (space, weight, ties, most) -> deepen(space, false, 0, Double.MAX_VALUE, most));

    private DepthFirst() {}

    private record Node(int state, double g, int depth) {}

    /** Graph search that marks a state when it is taken, and takes the last successor first, as Berkeley's does. */
    private static SearchResult graphSearch(Space space, long most) {
        Deque<Node> stack = new ArrayDeque<>(List.of(new Node(space.start(), 0, 0)));
        BitSet closed = new BitSet();
        Moves moves = new Moves();
        long expansions = 0;
        while (!stack.isEmpty() && expansions < most) {
            Node node = stack.pop();
            if (space.isGoal(node.state)) {
                return new SearchResult(node.g, expansions);
            }
            if (!closed.get(node.state)) {
                closed.set(node.state);
                expansions++;
                space.expand(Side.FORWARD, node.state, moves);
                for (int i = 0; i < moves.size(); i++) {
                    stack.push(new Node(moves.state(i), node.g + moves.cost(i), node.depth + 1));
                }
            }
        }
        return new SearchResult(stack.isEmpty() ? SearchResult.NO_PATH : SearchResult.GAVE_UP, expansions);
    }

    private static SearchResult deepen(
            Space space, boolean countsSteps, double firstBound, double lastBound, long most) {
        Moves moves = new Moves();
        long expansions = 0;
        for (double bound = firstBound; bound <= lastBound; ) {
            double next = Double.POSITIVE_INFINITY;
            Deque<Node> stack = new ArrayDeque<>(List.of(new Node(space.start(), 0, 0)));
            Deque<Integer> path = new ArrayDeque<>();
            BitSet onPath = new BitSet();
            while (!stack.isEmpty()) {
                Node node = stack.pop();
                while (path.size() > node.depth) {
                    onPath.clear(path.pop());
                }
                boolean goal = space.isGoal(node.state);
                // Short of a goal, at least one more step is needed.
                double f = node.g + (countsSteps ? (goal ? 0 : 1) : space.estimate(Side.FORWARD, node.state));
                if (!Costs.atMost(f, bound)) {
                    next = Math.min(next, f);
                } else if (goal || expansions == most) {
                    return new SearchResult(goal ? node.g : SearchResult.GAVE_UP, expansions);
                } else {
                    path.push(node.state);
                    onPath.set(node.state);
                    expansions++;
                    space.expand(Side.FORWARD, node.state, moves);
                    for (int i = moves.size() - 1; i >= 0; i--) {
                        if (!onPath.get(moves.state(i))) {
                            stack.push(new Node(
                                    moves.state(i), node.g + (countsSteps ? 1 : moves.cost(i)), node.depth + 1));
                        }
                    }
                }
            }
            bound = next;
        }
        return new SearchResult(SearchResult.NO_PATH, expansions);
    }
}
