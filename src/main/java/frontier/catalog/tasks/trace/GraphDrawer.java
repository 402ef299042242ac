package frontier.catalog.tasks.trace;

import frontier.catalog.tasks.trace.DrawnGraph.Edge;
import frontier.catalog.tasks.trace.DrawnGraph.State;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Draws connected graphs with consistent estimates. The states fill a square grid, and edges join neighbours, with at
 * most one diagonal in each square. So no edges cross, and the middle of each is free for its label.
 */
final class GraphDrawer {
    private static final List<String> NAMES = List.of("S", "A", "B", "C", "D", "E", "F", "H", "G");
    static final int GOAL = NAMES.size() - 1;
    private static final int SIDE = 3;
    private static final int LEAST_EDGES = 11;
    private static final int MOST_EDGES = 14;
    private static final int MOST_COST = 9;
    private static final int FAR = 1000;

    private GraphDrawer() {}

    /** The first that is wanted. Seeds go through a hash, so that one graph says nothing of another. */
    static DrawnGraph draw(String seed, Predicate<DrawnGraph> wanted) {
        Random random = new Random(ByteBuffer.wrap(DigestUtils.sha256(seed)).getLong());
        return Stream.generate(() -> attempt(random))
                .flatMap(Optional::stream)
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    private static Optional<DrawnGraph> attempt(Random random) {
        List<Integer> byCell = places(random);
        List<Edge> edges = edges(random, byCell);
        int[] h = new int[NAMES.size()];
        Arrays.fill(h, 0, GOAL, FAR);
        lowerUntilConsistent(h, edges);
        long fromStart = edges.stream()
                .filter(edge -> edge.one() == 0 || edge.other() == 0)
                .count();
        // With one way out of the start, the second step would be a gift.
        if (fromStart < 2 || IntStream.of(h).anyMatch(distance -> distance == FAR)) {
            return Optional.empty();
        }
        // The true distances become estimates of between a third of them and all of them.
        for (int state = 0; state < GOAL; state++) {
            h[state] -= random.nextInt(2 * h[state] / 3 + 1);
        }
        lowerUntilConsistent(h, edges);
        List<State> states = IntStream.rangeClosed(0, GOAL)
                .mapToObj(state -> new State(
                        NAMES.get(state), byCell.indexOf(state) % SIDE, byCell.indexOf(state) / SIDE, h[state]))
                .toList();
        return Optional.of(new DrawnGraph(states, edges));
    }

    /** The state in each cell, row by row. The start is on the left, and the goal on the right. */
    private static List<Integer> places(Random random) {
        List<Integer> byCell =
                new ArrayList<>(IntStream.rangeClosed(0, GOAL).boxed().toList());
        Collections.shuffle(byCell, random);
        Collections.swap(byCell, byCell.indexOf(0), SIDE * random.nextInt(SIDE));
        Collections.swap(byCell, byCell.indexOf(GOAL), SIDE * random.nextInt(SIDE) + SIDE - 1);
        return byCell;
    }

    private static List<Edge> edges(Random random, List<Integer> byCell) {
        List<int[]> joins = new ArrayList<>();
        for (int cell = 0; cell < byCell.size(); cell++) {
            boolean right = cell % SIDE < SIDE - 1;
            boolean below = cell / SIDE < SIDE - 1;
            if (right) {
                joins.add(new int[] {cell, cell + 1});
            }
            if (below) {
                joins.add(new int[] {cell, cell + SIDE});
            }
            if (right && below) {
                joins.add(random.nextBoolean() ? new int[] {cell, cell + SIDE + 1} : new int[] {cell + 1, cell + SIDE});
            }
        }
        Collections.shuffle(joins, random);
        return joins.subList(0, LEAST_EDGES + random.nextInt(MOST_EDGES - LEAST_EDGES + 1)).stream()
                .map(ends -> new Edge(byCell.get(ends[0]), byCell.get(ends[1]), 1 + random.nextInt(MOST_COST)))
                .toList();
    }

    /** Afterwards no value falls along an edge by more than the edge costs. */
    private static void lowerUntilConsistent(int[] values, List<Edge> edges) {
        for (int round = 1; round < values.length; round++) {
            for (Edge edge : edges) {
                values[edge.one()] = Math.min(values[edge.one()], values[edge.other()] + edge.cost());
                values[edge.other()] = Math.min(values[edge.other()], values[edge.one()] + edge.cost());
            }
        }
    }
}
