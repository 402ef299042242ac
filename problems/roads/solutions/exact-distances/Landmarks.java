import frontier.api.*;
import java.util.*;

/** Wrong: solves the problem inside estimate, by a search from each junction that it is asked about. */
public class Landmarks implements GraphHeuristic {
    private Graph graph;

    @Override
    public void prepare(Graph graph) {
        this.graph = graph;
    }

    @Override
    public double estimate(int from, int goal) {
        BitSet settled = new BitSet();
        Queue<double[]> open = new PriorityQueue<>(Comparator.comparingDouble(entry -> entry[1]));
        double[] next = {from, 0};
        for (; next != null && next[0] != goal; next = open.poll()) {
            if (!settled.get((int) next[0])) {
                settled.set((int) next[0]);
                double time = next[1];
                graph.moves((int) next[0]).forEach(road -> open.add(new double[] {road.state(), time + road.cost()}));
            }
        }
        return next == null ? Double.POSITIVE_INFINITY : next[1];
    }
}
