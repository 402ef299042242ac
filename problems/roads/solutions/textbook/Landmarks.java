import frontier.api.*;
import java.util.*;

/** Each landmark is the junction farthest from those before it. The times both to and from it give a bound. */
public class Landmarks implements GraphHeuristic {
    private static final int COUNT = 16;

    private final double[][] from = new double[COUNT][];
    private final double[][] to = new double[COUNT][];

    @Override
    public void prepare(Graph graph) {
        List<List<Step<Integer>>> out = new ArrayList<>();
        List<List<Step<Integer>>> in = new ArrayList<>();
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            out.add(graph.moves(vertex));
            in.add(new ArrayList<>());
        }
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            for (Step<Integer> step : out.get(vertex)) {
                in.get(step.state()).add(new Step<>(vertex, step.action(), step.cost()));
            }
        }
        double[] nearest = times(out, 0);
        for (int i = 0; i < COUNT; i++) {
            int landmark = 0;
            for (int vertex = 0; vertex < nearest.length; vertex++) {
                if (Double.isFinite(nearest[vertex]) && nearest[vertex] > nearest[landmark]) {
                    landmark = vertex;
                }
            }
            from[i] = times(out, landmark);
            to[i] = times(in, landmark);
            for (int vertex = 0; vertex < nearest.length; vertex++) {
                nearest[vertex] = i == 0 ? from[i][vertex] : Math.min(nearest[vertex], from[i][vertex]);
            }
        }
    }

    private static double[] times(List<List<Step<Integer>>> moves, int root) {
        record Reached(int vertex, double time) {}
        double[] times = new double[moves.size()];
        Arrays.fill(times, Double.POSITIVE_INFINITY);
        times[root] = 0;
        PriorityQueue<Reached> open = new PriorityQueue<>((a, b) -> Double.compare(a.time, b.time));
        for (Reached next = new Reached(root, 0); next != null; next = open.poll()) {
            for (Step<Integer> step : moves.get(next.vertex)) {
                if (next.time + step.cost() < times[step.state()]) {
                    times[step.state()] = next.time + step.cost();
                    open.add(new Reached(step.state(), times[step.state()]));
                }
            }
        }
        return times;
    }

    @Override
    public double estimate(int vertex, int goal) {
        double best = 0;
        for (int i = 0; i < COUNT; i++) {
            // Where a landmark reaches neither, the difference is NaN, and no comparison with that is true.
            double ahead = to[i][vertex] - to[i][goal];
            double behind = from[i][goal] - from[i][vertex];
            best = ahead > best ? ahead : best;
            best = behind > best ? behind : best;
        }
        return best;
    }
}
