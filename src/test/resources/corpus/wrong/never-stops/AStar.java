import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Remembers the cheapest goal, but goes on until OPEN is empty. */
public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        record Visit<T>(T state, double g, double f) {}

        PriorityQueue<Visit<S>> toVisit = new PriorityQueue<>(Comparator.comparingDouble(Visit::f));
        Map<S, Double> table = new HashMap<>();
        toVisit.add(new Visit<>(problem.start(), 0, toGoal.estimate(problem.start())));
        table.put(problem.start(), 0.0);
        double result = Double.POSITIVE_INFINITY;
        while (!toVisit.isEmpty()) {
            Visit<S> visit = toVisit.poll();
            if (visit.g() > table.get(visit.state())) {
                continue;
            }
            if (problem.isGoal(visit.state())) {
                result = Math.min(result, visit.g());
            }
            for (Step<S> step : problem.successors(visit.state())) {
                double g = visit.g() + step.cost();
                if (!table.containsKey(step.state()) || table.get(step.state()) > g) {
                    table.put(step.state(), g);
                    toVisit.add(new Visit<>(step.state(), g, g + toGoal.estimate(step.state())));
                }
            }
        }
        return Answer.cost(result);
    }
}
