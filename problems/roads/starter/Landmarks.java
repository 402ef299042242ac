import frontier.api.Graph;
import frontier.api.GraphHeuristic;

public class Landmarks implements GraphHeuristic {
    @Override
    public void prepare(Graph graph) {}

    @Override
    public double estimate(int from, int goal) {
        throw new UnsupportedOperationException("Write your landmark heuristic here");
    }
}
