import java.util.*;
import java.util.function.*;

/** The bookkeeping of a best-first search on any kind of node. */
class Search<N> {
    private record Entry<N>(N node, double f) {}

    private final Map<N, Double> g = new HashMap<>();
    private final Map<N, N> parents = new HashMap<>();
    private final Set<N> closed = new HashSet<>();
    private final PriorityQueue<Entry<N>> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::f));
    private final ToDoubleFunction<N> estimate;

    Search(N start, ToDoubleFunction<N> estimate) {
        this.estimate = estimate;
        g.put(start, 0.0);
        open.add(new Entry<>(start, 0));
    }

    /** The path to the first goal that is taken from OPEN, or an empty list. */
    List<N> run(Predicate<N> isGoal, Consumer<N> expand) {
        while (!open.isEmpty()) {
            N node = open.poll().node();
            if (isGoal.test(node)) {
                LinkedList<N> path = new LinkedList<>();
                for (N at = node; at != null; at = parents.get(at)) {
                    path.addFirst(at);
                }
                return new ArrayList<>(path);
            }
            if (closed.add(node)) {
                expand.accept(node);
            }
        }
        return List.of();
    }

    boolean improves(N from, N to, double cost) {
        return !closed.contains(to) && g.get(from) + cost < g.getOrDefault(to, Double.POSITIVE_INFINITY);
    }

    void relax(N from, N to, double cost) {
        if (improves(from, to, cost)) {
            g.put(to, g.get(from) + cost);
            parents.put(to, from);
            open.add(new Entry<>(to, g.get(to) + estimate.applyAsDouble(to)));
        }
    }

    /** The start is its own. */
    N parent(N node) {
        return parents.getOrDefault(node, node);
    }

    /** Keeps, after each node, only the farthest later one that it sees. No node of the result can be dropped. */
    static <N> List<N> smooth(List<N> path, BiPredicate<N, N> sees) {
        List<N> kept = new ArrayList<>();
        for (int at = 0; at < path.size(); ) {
            kept.add(path.get(at));
            int next = Math.max(at + 1, path.size() - 1);
            while (next > at + 1 && !sees.test(path.get(at), path.get(next))) {
                next--;
            }
            at = next;
        }
        return kept;
    }
}
