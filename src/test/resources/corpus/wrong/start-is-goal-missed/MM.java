import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Looks for meetings only among children, so a start that is the goal gets a round trip. */
public class MM implements TwoWaySolver {
    private record Open<S>(S state, boolean backward, double g, double priority) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Map<Boolean, Map<S, Double>> tables = Map.of(false, new HashMap<>(), true, new HashMap<>());
        PriorityQueue<Open<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Open::priority));
        tables.get(false).put(problem.start(), 0.0);
        tables.get(true).put(problem.goal(), 0.0);
        open.add(new Open<>(problem.start(), false, 0, toGoal.estimate(problem.start())));
        open.add(new Open<>(problem.goal(), true, 0, toStart.estimate(problem.goal())));
        Double solution = null;
        while (!open.isEmpty() && (solution == null || solution > open.peek().priority())) {
            Open<S> n = open.poll();
            Map<S, Double> own = tables.get(n.backward());
            if (own.get(n.state()) < n.g()) {
                continue;
            }
            for (Step<S> step : n.backward() ? problem.predecessors(n.state()) : problem.successors(n.state())) {
                double g = n.g() + step.cost();
                Double remainder = tables.get(!n.backward()).get(step.state());
                if (remainder != null && (solution == null || g + remainder < solution)) {
                    solution = g + remainder;
                }
                if (own.get(step.state()) == null || g < own.get(step.state())) {
                    own.put(step.state(), g);
                    double f = g + (n.backward() ? toStart : toGoal).estimate(step.state());
                    open.add(new Open<>(step.state(), n.backward(), g, Math.max(f, 2 * g)));
                }
            }
        }
        return solution == null ? Answer.none() : Answer.cost(solution);
    }
}
