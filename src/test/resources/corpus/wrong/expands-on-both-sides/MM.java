import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Fetches both successors and predecessors of every state, so each side expands states it never generated. */
public class MM implements TwoWaySolver {
    private record Todo<S>(S state, int side, double g, double p) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        List<Heuristic<S>> h = List.of(toGoal, toStart);
        List<Map<S, Double>> g = List.of(new HashMap<>(), new HashMap<>());
        Queue<Todo<S>> agenda = new PriorityQueue<>(Comparator.comparingDouble(Todo::p));
        g.get(0).put(problem.start(), 0.0);
        g.get(1).put(problem.goal(), 0.0);
        agenda.add(new Todo<>(problem.start(), 0, 0, 0));
        agenda.add(new Todo<>(problem.goal(), 1, 0, 0));
        double u = problem.isGoal(problem.start()) ? 0 : Double.POSITIVE_INFINITY;
        while (!agenda.isEmpty() && agenda.peek().p() < u) {
            Todo<S> todo = agenda.remove();
            int side = todo.side();
            if (todo.g() > g.get(side).get(todo.state())) {
                continue;
            }
            List<List<Step<S>>> neighbours =
                    List.of(problem.successors(todo.state()), problem.predecessors(todo.state()));
            for (Step<S> step : neighbours.get(side)) {
                double cost = todo.g() + step.cost();
                if (cost < g.get(side).getOrDefault(step.state(), Double.POSITIVE_INFINITY)) {
                    g.get(side).put(step.state(), cost);
                    agenda.add(new Todo<>(
                            step.state(),
                            side,
                            cost,
                            cost + Math.max(cost, h.get(side).estimate(step.state()))));
                    u = Math.min(u, cost + g.get(1 - side).getOrDefault(step.state(), Double.POSITIVE_INFINITY));
                }
            }
        }
        return Answer.cost(u);
    }
}
