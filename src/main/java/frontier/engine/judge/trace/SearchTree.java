package frontier.engine.judge.trace;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.search.CostTable;
import frontier.search.Costs;
import frontier.search.Priority;
import frontier.search.SearchSide;
import frontier.search.Ties;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Counts the nodes that a search with no closed list may expand, over every order of ties and of successors. */
public final class SearchTree {
    /** The count where a cycle can be gone round for ever. */
    public static final long ENDLESS = Long.MAX_VALUE;

    /** The count where it passes a limit. */
    public static final long TOO_LARGE = ENDLESS - 1;

    private record Node(int state, double g, int depth) {}

    /** A state on the path, and the key that it had further up that path, or infinity. */
    private record Link(int state, double earlierKey) {}

    private final Space space;
    private final boolean countsSteps;
    private final boolean informed;
    private final Priority priority;
    private final long mostExpanded;
    private final long mostGenerated;
    private final double highestKey;

    public SearchTree(Space space, Search search, long mostExpanded, long mostGenerated) {
        this.space = space;
        this.mostExpanded = mostExpanded;
        this.mostGenerated = mostGenerated;
        Algorithm algorithm = search.algorithm();
        countsSteps = algorithm.countsSteps();
        informed = algorithm.trustsHeuristic();
        priority = algorithm.priorities().of(search.weight(), 0).get(0);
        highestKey = algorithm.isLimited()
                ? search.depth() - 1
                : algorithm.has(Algorithm.Trait.STACK) ? Double.POSITIVE_INFINITY : peakKey();
    }

    /** The highest key that a best-first search takes on its way to a goal. */
    private double peakKey() {
        SearchSide search = new SearchSide(
                space, Side.FORWARD, priority, Ties.DEEPER, state -> space.estimate(Side.FORWARD, state), countsSteps);
        double peak = search.leastKey();
        while (!search.isExhausted() && !space.isGoal(search.next())) {
            search.expandNext(null);
            peak = Math.max(peak, search.leastKey());
        }
        return peak;
    }

    /** For a search that remembers nothing. */
    public long size() {
        return count(true);
    }

    /**
     * For a search that skips the states on its own path. It too is {@link #ENDLESS} where the other would be. With a heuristic,
     * what the nodes with the highest key generate is not held against it, since a good order of ties avoids most of them.
     */
    public long sizeWithoutCycles() {
        return count(false);
    }

    private long count(boolean goesRound) {
        Deque<Node> stack = new ArrayDeque<>(List.of(new Node(space.start(), 0, 0)));
        Deque<Link> path = new ArrayDeque<>();
        CostTable keysOnPath = new CostTable();
        Moves moves = new Moves();
        long nodes = 0;
        long generated = 0;
        while (!stack.isEmpty()) {
            Node node = stack.pop();
            while (path.size() > node.depth) {
                Link link = path.pop();
                keysOnPath.set(link.state, link.earlierKey);
            }
            double key = Math.min(Double.MAX_VALUE, priority.of(node.g, space.estimate(Side.FORWARD, node.state)));
            if (space.isGoal(node.state) || !Costs.atMost(key, highestKey)) {
                continue;
            }
            double earlier = keysOnPath.get(node.state);
            if (Double.isFinite(earlier) && (Costs.atMost(key, earlier) || Double.isInfinite(highestKey))) {
                return ENDLESS;
            }
            if (goesRound || Double.isInfinite(earlier)) {
                path.push(new Link(node.state, earlier));
                keysOnPath.set(node.state, key);
                space.expand(Side.FORWARD, node.state, moves);
                generated += !goesRound && informed && Costs.atMost(highestKey, key) ? 0 : moves.size();
                if (++nodes > mostExpanded || generated > mostGenerated) {
                    return TOO_LARGE;
                }
                for (int i = 0; i < moves.size(); i++) {
                    stack.push(new Node(moves.state(i), node.g + (countsSteps ? 1 : moves.cost(i)), node.depth + 1));
                }
            }
        }
        return nodes;
    }
}
