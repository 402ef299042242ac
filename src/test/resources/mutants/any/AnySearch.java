import frontier.api.*;
import java.util.*;

public class AnySearch implements Solver {
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Deque<S> open = new ArrayDeque<>();
        Map<S, Double> g = new HashMap<>();
        double best = Double.POSITIVE_INFINITY;
        g.put(problem.start(), 0.0);
        open.addLast(problem.start());
        while (!open.isEmpty()) {
            S state = open.pollFirst();
            if (problem.isGoal(state)) best = Math.min(best, g.get(state));
            if (g.get(state) + toGoal.estimate(state) >= best) continue;
            for (Step<S> step : problem.successors(state)) {
                S next = step.state();
                double cost = g.get(state) + step.cost();
                if (g.containsKey(next) && g.get(next) <= cost) continue;
                g.put(next, cost);
                open.addLast(next);
            }
        }
        return Answer.cost(best);
    }
}
