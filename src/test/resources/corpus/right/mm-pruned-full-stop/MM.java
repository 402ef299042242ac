import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** The full stop with epsilon fixed at 1, over lazy heaps that also throw away every state whose f reaches U. */
public class MM implements TwoWaySolver {
    private static final double EPSILON = 1;
    private static final int P = 0;
    private static final int F = 1;
    private static final int G = 2;

    private double upperBound = Double.POSITIVE_INFINITY;

    private static class Vertex<S> {
        S state;
        double[] keys;
        boolean dead;
    }

    private class Side<S> {
        final Map<S, Vertex<S>> table = new HashMap<>();
        final List<PriorityQueue<Vertex<S>>> heaps = new ArrayList<>();

        Side() {
            for (int key : new int[] {P, F, G}) {
                heaps.add(new PriorityQueue<>(Comparator.comparingDouble(v -> v.keys[key])));
            }
        }

        double min(int key) {
            PriorityQueue<Vertex<S>> heap = heaps.get(key);
            while (!heap.isEmpty() && (heap.peek().dead || heap.peek().keys[F] >= upperBound)) {
                heap.poll();
            }
            return heap.isEmpty() ? Double.POSITIVE_INFINITY : heap.peek().keys[key];
        }

        void offer(S state, double g, Heuristic<S> h, Side<S> other) {
            Vertex<S> old = table.get(state);
            if (old != null) {
                if (old.keys[G] <= g) {
                    return;
                }
                old.dead = true;
            }
            double f = g + h.estimate(state);
            Vertex<S> vertex = new Vertex<>();
            vertex.state = state;
            vertex.keys = new double[] {Math.max(f, 2 * g), f, g};
            table.put(state, vertex);
            heaps.forEach(heap -> heap.add(vertex));
            if (other.table.containsKey(state)) {
                upperBound = Math.min(upperBound, g + other.table.get(state).keys[G]);
            }
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Side<S> fw = new Side<>();
        Side<S> bw = new Side<>();
        fw.offer(problem.start(), 0, toGoal, bw);
        bw.offer(problem.goal(), 0, toStart, fw);
        while (upperBound > Math.min(fw.min(P), bw.min(P))
                && upperBound > Math.max(fw.min(F), bw.min(F))
                && upperBound > fw.min(G) + bw.min(G) + EPSILON) {
            if (fw.min(P) <= bw.min(P)) {
                Vertex<S> v = fw.heaps.get(P).poll();
                v.dead = true;
                problem.successors(v.state).forEach(s -> fw.offer(s.state(), v.keys[G] + s.cost(), toGoal, bw));
            } else {
                Vertex<S> v = bw.heaps.get(P).poll();
                v.dead = true;
                problem.predecessors(v.state).forEach(s -> bw.offer(s.state(), v.keys[G] + s.cost(), toStart, fw));
            }
        }
        return Answer.cost(upperBound);
    }
}
