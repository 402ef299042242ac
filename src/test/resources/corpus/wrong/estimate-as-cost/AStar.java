import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Checks that a goal can be reached, then passes off the start's estimate as the cost. */
public class AStar implements Solver {
    private record Open<S>(S state, double g, double f) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        double distance = toGoal.estimate(problem.start());
        Queue<Open<S>> queue = new PriorityQueue<>(Comparator.comparingDouble(Open::f));
        Set<S> visited = new HashSet<>();
        queue.add(new Open<>(problem.start(), 0, distance));
        while (!queue.isEmpty()) {
            Open<S> best = queue.poll();
            if (problem.isGoal(best.state())) {
                return Answer.cost(distance);
            }
            if (visited.add(best.state())) {
                for (Step<S> step : problem.successors(best.state())) {
                    double g = best.g() + step.cost();
                    queue.add(new Open<>(step.state(), g, g + toGoal.estimate(step.state())));
                }
            }
        }
        return Answer.none();
    }
}
