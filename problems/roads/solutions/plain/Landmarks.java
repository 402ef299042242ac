import frontier.api.*;

/** Right, and earns the base: the straight line at the speed of the fastest road. */
public class Landmarks implements GraphHeuristic {
    private Graph graph;
    private double fastest;

    @Override
    public void prepare(Graph graph) {
        this.graph = graph;
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            for (Step<Integer> road : graph.moves(vertex)) {
                fastest = Math.max(fastest, metres(vertex, road.state()) / road.cost());
            }
        }
    }

    private double metres(int from, int to) {
        Point a = graph.point(from);
        Point b = graph.point(to);
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }

    @Override
    public double estimate(int from, int goal) {
        return metres(from, goal) / fastest;
    }
}
