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
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.testing.RandomSpaces;
import frontier.testing.Searches;
import frontier.wire.Outcome;
import frontier.wire.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
            space = RandomSpaces.of(seed);
            random = new Random(~seed * 31_337);
            calls.clear();
            Optimum optimum = new Optimum(RandomSpaces.optimalCost(space), (int)
                    Searches.run(BestFirst.BFS, space).cost());
            if (algorithm.deepens() && optimum.cost() < 0) {
                continue;
            }
            Node goal = algorithm.deepens() ? deepen(algorithm.equals(DepthFirstRules.IDDFS)) : withOpenList(algorithm);
            if (calls.size() < MOST_CALLS) {
                Ruling ruling = SolverKind.rules(
                                new Search(algorithm, false, false, algorithm.equals(BestFirstRules.WASTAR) ? 2 : 1))
                        .judge(
                                space,
                                optimum,
                                new Trace(calls.stream()
                                        .mapToInt(state -> Trace.call(Side.FORWARD, state))
                                        .toArray()),
                                goal == null ? new Outcome.NoPath() : new Outcome.Route(goal.path()));
                assertThat(ruling.verdict())
                        .as("seed %d: %s", seed, ruling.message())
                        .isEqualTo(Verdict.ACCEPTED);
                judged++;
            }
        }
        assertThat(judged).isGreaterThan(1500);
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
