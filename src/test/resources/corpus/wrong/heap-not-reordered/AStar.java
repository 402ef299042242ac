import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Lowers g on a node that is already in the heap, and never tells the heap. */
public class AStar implements Solver {
    static class Tile<S> implements Comparable<Tile<S>> {
        S state;
        double gCost;
        double hCost;

        Tile(S state, double gCost, double hCost) {
            this.state = state;
            this.gCost = gCost;
            this.hCost = hCost;
        }

        @Override
        public int compareTo(Tile<S> that) {
            return Double.compare(gCost + hCost, that.gCost + that.hCost);
        }
    }

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        PriorityQueue<Tile<S>> openSet = new PriorityQueue<>();
        Map<S, Tile<S>> tiles = new HashMap<>();
        tiles.put(problem.start(), new Tile<>(problem.start(), 0, toGoal.estimate(problem.start())));
        openSet.addAll(tiles.values());
        while (!openSet.isEmpty()) {
            Tile<S> tile = openSet.poll();
            if (problem.isGoal(tile.state)) {
                return Answer.cost(tile.gCost);
            }
            for (Step<S> step : problem.successors(tile.state)) {
                Tile<S> next = tiles.get(step.state());
                if (next == null) {
                    next = new Tile<>(step.state(), tile.gCost + step.cost(), toGoal.estimate(step.state()));
                    tiles.put(step.state(), next);
                    openSet.add(next);
                } else if (tile.gCost + step.cost() < next.gCost) {
                    next.gCost = tile.gCost + step.cost();
                }
            }
        }
        return Answer.none();
    }
}
