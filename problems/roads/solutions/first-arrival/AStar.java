import frontier.api.*;
import java.util.*;

/** Wrong: keeps the first time at which it reached each junction, though a later road may be quicker. */
public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Map<S, Double> times = new HashMap<>(Map.of(problem.start(), 0.0));
        Queue<S> open = new PriorityQueue<>(Comparator.comparingDouble(at -> times.get(at) + toGoal.estimate(at)));
        for (S at = problem.start(); at != null; at = open.poll()) {
            if (problem.isGoal(at)) {
                return Answer.cost(times.get(at));
            }
            for (Step<S> road : problem.successors(at)) {
                if (times.putIfAbsent(road.state(), times.get(at) + road.cost()) == null) {
                    open.add(road.state());
                }
            }
        }
        return Answer.none();
    }
}
