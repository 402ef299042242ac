package frontier.testing;

import frontier.domains.graph.GraphSpace;
import frontier.domains.grid.Grid;
import frontier.domains.grid.GridEstimate;
import frontier.domains.grid.GridSpace;
import frontier.domains.grid.Movement;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small random problems with consistent heuristics. */
public final class RandomSpaces {
    private RandomSpaces() {}

    /** A grid for an even seed, and a graph for an odd one. */
    public static Space of(long seed) {
        Random random = new Random(seed * 7919);
        return seed % 2 == 0 ? grid(random) : graph(random);
    }

    private static Space grid(Random random) {
        int width = 1 + random.nextInt(14);
        char[] cells = new char[width * (1 + random.nextInt(14))];
        String symbols = List.of("....@", "..@", "....,,~@", "....W@").get(random.nextInt(4));
        for (int i = 0; i < cells.length; i++) {
            cells[i] = symbols.charAt(random.nextInt(symbols.length()));
        }
        int start = random.nextInt(cells.length);
        int goal = random.nextInt(cells.length);
        cells[start] = '.';
        cells[goal] = '.';
        Movement rules = new Movement(
                random.nextInt(4) > 0,
                new double[] {1, 1.5, Movement.SQRT2}[random.nextInt(3)],
                random.nextBoolean(),
                Map.of('.', 1.0, 'W', 1.0, ',', 0.7, '~', 5.0));
        GridEstimate heuristic = random.nextInt(5) == 0 ? GridEstimate.ZERO : GridEstimate.usualFor(rules);
        return new GridSpace(new Grid(width, new String(cells), rules), start, goal, heuristic);
    }

    /** Directed, with parallel edges, loops, and sometimes free moves or costs that a double cannot hold exactly. */
    private static Space graph(Random random) {
        int size = 2 + random.nextInt(25);
        double unit = random.nextBoolean() ? 1 : 0.1;
        int least = random.nextInt(3);
        List<GraphSpace.Edge> edges = Stream.generate(() -> new GraphSpace.Edge(
                        random.nextInt(size), random.nextInt(size), unit * (least + random.nextInt(9))))
                .limit(random.nextInt(4 * size))
                .toList();
        int goal = random.nextInt(size);
        // A fixed share of the true distance under a cap is consistent.
        Space plain = graph(size, edges, goal, state -> 0, state -> 0);
        double[] toGoal = bellmanFord(plain, Side.BACKWARD);
        double[] toStart = bellmanFord(plain, Side.FORWARD);
        double share = random.nextInt(5) / 4.0;
        double cap = unit * random.nextInt(30);
        return graph(
                size,
                edges,
                goal,
                state -> share * Math.min(cap, toGoal[state]),
                state -> share * Math.min(cap, toStart[state]));
    }

    private static Space graph(
            int size, List<GraphSpace.Edge> edges, int goal, IntToDoubleFunction toGoal, IntToDoubleFunction toStart) {
        return new GraphSpace(
                IntStream.range(0, size)
                        .mapToObj(i -> new GraphSpace.Vertex(
                                "v" + i, i == goal, toGoal.applyAsDouble(i), toStart.applyAsDouble(i)))
                        .toList(),
                edges,
                0);
    }

    /** Every state's distance from a side's root, by a method that shares nothing with the references. */
    public static double[] bellmanFord(Space space, Side side) {
        double[] distance = new double[space.size()];
        Arrays.fill(distance, Double.POSITIVE_INFINITY);
        distance[space.root(side)] = 0;
        Moves moves = new Moves();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int state = 0; state < distance.length; state++) {
                space.expand(side, state, moves);
                for (int i = 0; i < moves.size(); i++) {
                    changed |= distance[state] + moves.cost(i) < distance[moves.state(i)];
                    distance[moves.state(i)] = Math.min(distance[moves.state(i)], distance[state] + moves.cost(i));
                }
            }
        }
        return distance;
    }

    public static double optimalCost(Space space) {
        double cost = bellmanFord(space, Side.FORWARD)[space.goal()];
        return Double.isInfinite(cost) ? -1 : cost;
    }
}
