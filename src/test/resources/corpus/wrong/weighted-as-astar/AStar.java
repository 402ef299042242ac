import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.PriorityQueue;

/** Inflates h by a tenth to expand fewer states, which is weighted A*. */
public class AStar implements Solver {
    private static final double SPEED_UP = 1.1;

    private record Scored<S>(S state, double g, double score) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        var bestG = new HashMap<S, Double>();
        var heap = new PriorityQueue<Scored<S>>(Comparator.comparingDouble(Scored::score));
        var current = new Scored<>(problem.start(), 0, 0);
        bestG.put(problem.start(), 0.0);
        do {
            if (problem.isGoal(current.state())) {
                return Answer.cost(current.g());
            }
            if (current.g() == bestG.get(current.state())) {
                for (var step : problem.successors(current.state())) {
                    double g = current.g() + step.cost();
                    if (g < bestG.getOrDefault(step.state(), Double.MAX_VALUE)) {
                        bestG.put(step.state(), g);
                        heap.add(new Scored<>(step.state(), g, g + SPEED_UP * toGoal.estimate(step.state())));
                    }
                }
            }
            current = heap.poll();
        } while (current != null);
        return Answer.none();
    }
}
