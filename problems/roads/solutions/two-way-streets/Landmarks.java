import frontier.api.*;
import java.util.*;

/** Wrong: takes the time from a landmark for the time to it as well, which a one-way street makes false. */
public class Landmarks implements GraphHeuristic {
    private final Map<Integer, Double> fromLandmark = new HashMap<>();

    @Override
    public void prepare(Graph graph) {
        Queue<Step<Integer>> open = new PriorityQueue<>(Comparator.comparingDouble(Step::cost));
        for (Step<Integer> at = new Step<>(0, "", 0); at != null; at = open.poll()) {
            if (fromLandmark.putIfAbsent(at.state(), at.cost()) == null) {
                for (Step<Integer> road : graph.moves(at.state())) {
                    open.add(new Step<>(road.state(), "", at.cost() + road.cost()));
                }
            }
        }
    }

    @Override
    public double estimate(int from, int goal) {
        return Math.abs(fromLandmark.getOrDefault(from, 0.0) - fromLandmark.getOrDefault(goal, 0.0));
    }
}
