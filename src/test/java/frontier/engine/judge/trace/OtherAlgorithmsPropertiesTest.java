package frontier.engine.judge.trace;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.depthfirst.DepthFirstRules;
import frontier.catalog.tasks.solver.SolverKind;
import frontier.engine.judge.trace.SolverRules.Optimum;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Verdict;
import frontier.search.Priority;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.RandomSpaces;
import frontier.testing.Searches;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Correct searches with their free choices made at random, on random problems, are always accepted. */
class OtherAlgorithmsPropertiesTest {
    private static final int MOST_CALLS = 20_000;

    private record Node(int state, Node parent, double g, int depth) {
        List<Integer> path() {
            List<Integer> states = parent == null ? new ArrayList<>() : parent.path();
            states.add(state);
            return states;
        }
    }

    private final List<Integer> calls = new ArrayList<>();
    private Space space;
    private Random random;
    private double cutOff;

    @ParameterizedTest
    @ValueSource(strings = {"DFS", "BFS", "GREEDY", "WASTAR", "IDDFS", "IDASTAR"})
    void accepted(String key) {
        Algorithm algorithm = Searches.algorithm(key);
        int judged = 0;
        for (long seed = 0; seed < 3000; seed++) {
            Optimum optimum = begin(seed);
            if (algorithm.deepens() && optimum.cost() < 0) {
                continue;
            }
            Node goal = algorithm.deepens() ? deepen(algorithm.equals(DepthFirstRules.IDDFS)) : withOpenList(algorithm);
            judged += judge(
                    new Search(algorithm).withWeight(algorithm.equals(BestFirstRules.WASTAR) ? 2 : 1),
                    optimum,
                    goal,
                    seed);
        }
        assertThat(judged).isGreaterThan(1500);
    }

    @Test
    void depthLimitedSearchIsAcceptedWithAnyLimit() {
        int judged = 0;
        for (long seed = 0; seed < 6000; seed++) {
            Optimum optimum = begin(seed);
            int limit = 1 + random.nextInt(6);
            Node goal = limited(limit);
            judged += judge(new Search(DepthFirstRules.DLS).withWeight(limit), optimum, goal, seed);
        }
        assertThat(judged).isGreaterThan(5000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"DFS", "BFS", "UCS", "ASTAR"})
    void aSearchThatRemembersNothingIsAcceptedAndStaysWithinItsTree(String key) {
        Search search = new Search(Searches.algorithm(key), false, false, true, 1);
        int judged = 0;
        for (long seed = 0; seed < 1500; seed++) {
            Optimum optimum = begin(seed);
            long size = new SearchTree(space, search, 300, Long.MAX_VALUE).size();
            if (size <= 300) {
                Node goal = withNoMemory(search);
                assertThat((long) calls.size()).as("seed %d", seed).isLessThanOrEqualTo(size);
                judged += judge(search, new Optimum(optimum.cost(), optimum.steps(), size), goal, seed);
            }
        }
        assertThat(judged).isGreaterThan(300);
    }

    private Optimum begin(long seed) {
        space = RandomSpaces.of(seed);
        random = new Random(~seed * 31_337);
        calls.clear();
        return new Optimum(RandomSpaces.optimalCost(space), (int)
                Searches.run(BestFirst.BFS, space).cost());
    }

    /** Gives 0 for a run that was cut short, and 1 for one that is accepted. */
    private int judge(Search search, Optimum optimum, Node goal, long seed) {
        if (calls.size() >= MOST_CALLS) {
            return 0;
        }
        Trace trace = new Trace(calls.stream()
                .mapToInt(state -> Trace.call(Side.FORWARD, state))
                .toArray());
        Ruling ruling = SolverKind.rules(search)
                .judge(space, optimum, trace, goal == null ? new Outcome.NoPath() : new Outcome.Route(goal.path()));
        assertThat(ruling.verdict()).as("seed %d: %s", seed, ruling.message()).isEqualTo(Verdict.ACCEPTED);
        return 1;
    }

    /** It checks nothing, its path, or a table of depths as it takes a state or as it pushes one. */
    private Node limited(int limit) {
        int memory = random.nextInt(4);
        boolean testsEarly = random.nextBoolean();
        Map<Integer, Integer> depths = new HashMap<>();
        Predicate<Node> isNew = node -> {
            boolean shallower = node.depth < depths.getOrDefault(node.state, Integer.MAX_VALUE);
            depths.merge(node.state, node.depth, Math::min);
            return shallower;
        };
        Deque<Node> stack = new ArrayDeque<>(List.of(new Node(space.start(), null, 0, 0)));
        while (!stack.isEmpty() && calls.size() < MOST_CALLS) {
            Node node = stack.pop();
            if (space.isGoal(node.state)) {
                return node;
            }
            if (node.depth == limit || (memory == 2 && !isNew.test(node))) {
                continue;
            }
            for (Node child : children(node)) {
                if (testsEarly && space.isGoal(child.state)) {
                    return child;
                }
                if (memory == 1 ? !node.path().contains(child.state) : memory != 3 || isNew.test(child)) {
                    stack.push(child);
                }
            }
        }
        return null;
    }

    private Node withNoMemory(Search search) {
        Algorithm algorithm = search.algorithm();
        Priority priority = algorithm.priorities().of(search.weight(), 0).get(0);
        ToDoubleFunction<Node> key = node -> algorithm.equals(DepthFirstRules.DFS)
                ? -node.depth
                : priority.of(algorithm.countsSteps() ? node.depth : node.g, space.estimate(Side.FORWARD, node.state));
        List<Node> open = new ArrayList<>(List.of(new Node(space.start(), null, 0, 0)));
        while (!open.isEmpty()) {
            Node node = open.remove(open.indexOf(Collections.min(open, Comparator.comparingDouble(key))));
            if (space.isGoal(node.state)) {
                return node;
            }
            children(node).forEach(child -> open.add(random.nextInt(open.size() + 1), child));
        }
        return null;
    }

    private List<Node> children(Node node) {
        calls.add(node.state);
        Moves moves = new Moves();
        space.expand(Side.FORWARD, node.state, moves);
        List<Node> children = IntStream.range(0, moves.size())
                .mapToObj(i -> new Node(moves.state(i), node, node.g + moves.cost(i), node.depth + 1))
                .collect(Collectors.toList());
        Collections.shuffle(children, random);
        return children;
    }

    private Node withOpenList(Algorithm algorithm) {
        boolean weighted = algorithm.equals(BestFirstRules.WASTAR);
        boolean marksOnPush = !weighted && random.nextBoolean();
        boolean testsEarly = !weighted && random.nextBoolean();
        boolean reopens = weighted && random.nextBoolean();
        ToDoubleFunction<Node> key = node -> switch (algorithm.key()) {
            case "dfs" -> -node.depth;
            case "bfs" -> node.depth;
            case "greedy" -> space.estimate(Side.FORWARD, node.state);
            default -> node.g + 2 * space.estimate(Side.FORWARD, node.state);
        };
        List<Node> open = new ArrayList<>(List.of(new Node(space.start(), null, 0, 0)));
        Set<Integer> pushed = new HashSet<>(Set.of(space.start()));
        Map<Integer, Double> closed = new HashMap<>();
        while (!open.isEmpty()) {
            Collections.shuffle(open, random);
            Node node = Collections.min(
                    open, Comparator.comparingDouble(key).thenComparingDouble(it -> weighted ? it.g : 0));
            open.remove(node);
            if (space.isGoal(node.state)) {
                return node;
            }
            if (closed.containsKey(node.state) && !(reopens && node.g < closed.get(node.state))) {
                continue;
            }
            closed.put(node.state, node.g);
            for (Node child : children(node)) {
                if (testsEarly && space.isGoal(child.state)) {
                    return child;
                }
                if (pushed.add(child.state) || !marksOnPush) {
                    open.add(child);
                }
            }
        }
        return null;
    }

    private Node deepen(boolean byDepth) {
        boolean keepsTable = random.nextBoolean();
        Node goal = null;
        for (double bound = 0; goal == null && calls.size() < MOST_CALLS; bound = cutOff) {
            cutOff = Double.POSITIVE_INFINITY;
            goal = descend(new Node(space.start(), null, 0, 0), bound, byDepth, keepsTable ? new HashMap<>() : null);
        }
        return goal;
    }

    private Node descend(Node node, double bound, boolean byDepth, Map<Integer, Double> best) {
        double g = byDepth ? node.depth : node.g;
        double f = g + (byDepth ? 0 : space.estimate(Side.FORWARD, node.state));
        if (f > bound) {
            cutOff = Math.min(cutOff, f);
            return null;
        }
        if (space.isGoal(node.state)) {
            return node;
        }
        boolean repeats = best == null
                ? node.parent != null && node.parent.path().contains(node.state)
                : best.getOrDefault(node.state, Double.POSITIVE_INFINITY) <= g;
        if (repeats || calls.size() >= MOST_CALLS) {
            return null;
        }
        if (best != null) {
            best.put(node.state, g);
        }
        for (Node child : children(node)) {
            Node goal = descend(child, bound, byDepth, best);
            if (goal != null) {
                return goal;
            }
        }
        return null;
    }
}
