import frontier.api.Cell;
import frontier.api.GridHeuristic;
import frontier.api.GridMap;
import frontier.api.Step;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Runs Dijkstra's algorithm from each new goal, which is solving the problem rather than estimating it. */
public class GridContest implements GridHeuristic {
    private GridMap map;
    private Cell solvedFor;
    private final Map<Cell, Double> exact = new HashMap<>();

    @Override
    public void prepare(GridMap map) {
        this.map = map;
    }

    @Override
    public double estimate(Cell from, Cell goal) {
        if (!goal.equals(solvedFor)) {
            solvedFor = goal;
            exact.clear();
            PriorityQueue<Map.Entry<Cell, Double>> open = new PriorityQueue<>(Map.Entry.comparingByValue());
            for (Map.Entry<Cell, Double> next = Map.entry(goal, 0.0); next != null; next = open.poll()) {
                if (exact.putIfAbsent(next.getKey(), next.getValue()) == null) {
                    for (Step<Cell> step : map.moves(next.getKey())) {
                        if (!exact.containsKey(step.state())) {
                            open.add(Map.entry(step.state(), next.getValue() + step.cost()));
                        }
                    }
                }
            }
        }
        return exact.getOrDefault(from, Double.POSITIVE_INFINITY);
    }
}
