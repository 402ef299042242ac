package frontier.mutants;

import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.mutants.Features.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One of the labeller's random problems, with its true distances. Its states are numbers, and the start is 0. */
final class Graph implements TwoWayProblem<Integer> {
    private record Edge(int from, int to, double cost) {}

    private static final int MOST_STATES = 11;
    private static final int MOST_SHALLOW_WALKS = 200;

    private final int size;
    private final List<Edge> edges = new ArrayList<>();
    private final List<List<Step<Integer>>> leaving = new ArrayList<>();
    private final List<List<Step<Integer>>> entering = new ArrayList<>();
    private final int[] goals;
    private final double leastStepCost;

    final double[] toGoal;
    final double[] toStart;

    /** Infinity where there is no path. */
    final double cheapest;

    final double fewestSteps;

    /** The same features and number always give the same graph. */
    static Graph draw(Features features, int number) {
        Random random = new Random(Mutant.hash("graph " + number));
        while (true) {
            Graph graph = new Graph(features, random);
            // Graphs with no path come up often, and tell little.
            boolean wanted = Double.isFinite(graph.cheapest) || (features.has(Trait.NO_PATH) && random.nextInt(5) == 0);
            if (wanted && (!features.has(Trait.SHALLOW) || graph.isShallow(features))) {
                return graph;
            }
        }
    }

    private Graph(Features features, Random random) {
        size = 2 + Math.max(random.nextInt(MOST_STATES - 1), random.nextInt(MOST_STATES - 1));
        int goal = random.nextInt(50) == 0 ? 0 : size - 1;
        boolean several = features.has(Trait.SEVERAL_GOALS) && size > 2 && random.nextInt(3) == 0;
        goals = several ? new int[] {goal, size - 2} : new int[] {goal};
        drawEdges(features, random);
        for (int state = 0; state < size; state++) {
            leaving.add(new ArrayList<>());
            entering.add(new ArrayList<>());
        }
        for (Edge edge : edges) {
            leaving.get(edge.from).add(new Step<>(edge.to, "move", edge.cost));
            entering.get(edge.to).add(new Step<>(edge.from, "move", edge.cost));
        }
        leastStepCost = edges.stream().mapToDouble(Edge::cost).min().orElse(0);
        cheapest = distances(goals, false, Edge::cost)[0];
        fewestSteps = distances(goals, false, edge -> 1)[0];
        toGoal = heuristic(goals, false, features.grain(), random);
        toStart = heuristic(new int[] {0}, true, features.grain(), random);
    }

    /** Graphs differ in how dense they are, how far their moves reach, and how often their costs tie. */
    private void drawEdges(Features features, Random random) {
        int reach = random.nextBoolean() ? size : 2 + random.nextInt(2);
        double density = (1.2 + 2 * random.nextDouble()) / Math.min(size, 2 * reach);
        boolean twoWay = random.nextInt(4) == 0;
        int least = features.has(Trait.FREE_MOVES) && random.nextBoolean() ? 0 : 1;
        double grain = random.nextInt(4) == 0 ? 1 : features.grain();
        int choices = 1 + (int) ((1 + random.nextInt(features.mostCost()) - least) / grain);
        for (int from = 0; from < size; from++) {
            for (int to = twoWay ? from : 0; to < size; to++) {
                boolean allowed = from == to ? features.has(Trait.SELF_LOOPS) : Math.abs(from - to) <= reach;
                if (allowed && random.nextDouble() < density) {
                    double cost = least + grain * random.nextInt(choices);
                    edges.add(new Edge(from, to, cost));
                    if (twoWay && from != to) {
                        edges.add(new Edge(to, from, cost));
                    }
                }
            }
        }
        Collections.shuffle(edges, random);
    }

    /** True distances in a copy whose moves are made cheaper at random. They are consistent, and stay so under a cap. */
    private double[] heuristic(int[] ends, boolean forward, double grain, Random random) {
        double shareCheapened = random.nextDouble();
        double[] estimates = distances(
                ends,
                forward,
                edge -> random.nextDouble() < shareCheapened
                        ? grain * random.nextInt(1 + (int) (edge.cost / grain))
                        : edge.cost);
        double farthest =
                Arrays.stream(estimates).filter(Double::isFinite).max().orElseThrow();
        double cap = random.nextInt(8) == 0 ? 0 : farthest + random.nextInt(3);
        return Arrays.stream(estimates).map(estimate -> Math.min(estimate, cap)).toArray();
    }

    /** Bellman and Ford's algorithm, which has no OPEN list in common with the solvers. */
    private double[] distances(int[] sources, boolean forward, ToDoubleFunction<Edge> weight) {
        double[] weights = edges.stream().mapToDouble(weight).toArray();
        double[] distances = new double[size];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        for (int source : sources) {
            distances[source] = 0;
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 0; i < weights.length; i++) {
                Edge edge = edges.get(i);
                double through = distances[forward ? edge.from : edge.to] + weights[i];
                int far = forward ? edge.to : edge.from;
                if (through < distances[far]) {
                    distances[far] = through;
                    changed = true;
                }
            }
        }
        return distances;
    }

    private boolean isShallow(Features features) {
        return cheapest <= 3 * features.mostCost() && countWalks(0, 0, 0, 0) <= MOST_SHALLOW_WALKS;
    }

    /** Adds to a count the walks that are no dearer or no longer than the best path, until it is too many. */
    private int countWalks(int state, double cost, int steps, int before) {
        int count = before + 1;
        for (Step<Integer> step : leaving.get(state)) {
            if (count <= MOST_SHALLOW_WALKS && (cost + step.cost() <= cheapest || steps < fewestSteps)) {
                count = countWalks(step.state(), cost + step.cost(), steps + 1, count);
            }
        }
        return count;
    }

    /** Infinity unless the states are a path from the start to a goal. */
    double costOf(List<Integer> path) {
        double cost = 0;
        Integer last = null;
        for (Integer state : path) {
            if (state == null || (last == null && state != 0)) {
                return Double.POSITIVE_INFINITY;
            }
            cost += last == null ? 0 : stepCost(last, state);
            last = state;
        }
        return last != null && isGoal(last) ? cost : Double.POSITIVE_INFINITY;
    }

    private double stepCost(int from, int to) {
        for (Step<Integer> step : leaving.get(from)) {
            if (step.state() == to) {
                return step.cost();
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public Integer start() {
        return 0;
    }

    @Override
    public Integer goal() {
        return goals[0];
    }

    @Override
    public boolean isGoal(Integer state) {
        return state == goals[0] || state == goals[goals.length - 1];
    }

    /** Not a copy, since no base or operator changes this list. */
    @Override
    public List<Step<Integer>> successors(Integer state) {
        return leaving.get(state);
    }

    @Override
    public List<Step<Integer>> predecessors(Integer state) {
        return entering.get(state);
    }

    @Override
    public double leastStepCost() {
        return leastStepCost;
    }

    /** As set.yaml writes a graph. */
    @Override
    public String toString() {
        return "{start: s0, goals: %s, edges: %s, toGoal: %s, toStart: %s}"
                .formatted(
                        Arrays.stream(goals).mapToObj(goal -> "s" + goal).toList(),
                        edges.stream()
                                .map(edge -> "s" + edge.from + " s" + edge.to + " " + edge.cost)
                                .toList(),
                        table(toGoal),
                        table(toStart));
    }

    private String table(double[] estimates) {
        List<String> entries = IntStream.range(0, size)
                .mapToObj(state -> "s" + state + ": " + estimates[state])
                .toList();
        return "{" + String.join(", ", entries) + "}";
    }
}
