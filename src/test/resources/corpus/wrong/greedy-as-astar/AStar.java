import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Orders OPEN by h alone, which is greedy best-first search. */
public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<S> open = new PriorityQueue<>(Comparator.comparingDouble(toGoal::estimate));
        Map<S, Double> cost = new HashMap<>();
        Map<S, S> previous = new HashMap<>();
        open.add(problem.start());
        cost.put(problem.start(), 0.0);
        while (!open.isEmpty() && !problem.isGoal(open.peek())) {
            S state = open.poll();
            for (Step<S> step : problem.successors(state)) {
                if (!cost.containsKey(step.state())) {
                    open.add(step.state());
                } else if (cost.get(step.state()) <= cost.get(state) + step.cost()) {
                    continue;
                }
                cost.put(step.state(), cost.get(state) + step.cost());
                previous.put(step.state(), state);
            }
        }
        LinkedList<S> path = new LinkedList<>();
        for (S state = open.peek(); state != null; state = previous.get(state)) {
            path.push(state);
        }
        return path.isEmpty() ? Answer.none() : Answer.path(path);
    }
}
