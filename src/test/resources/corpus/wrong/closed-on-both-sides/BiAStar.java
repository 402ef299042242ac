import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Answers with the path through the first state that both sides have closed. */
public class BiAStar implements TwoWaySolver {
    private record Entry<S>(S state, boolean forward, double g, double f, int number) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Queue<Entry<S>> open = new PriorityQueue<>(
                Comparator.<Entry<S>>comparingDouble(Entry::f).thenComparingInt(Entry::number));
        Map<S, Double> closedForward = new HashMap<>();
        Map<S, Double> closedBackward = new HashMap<>();
        int count = 0;
        open.add(new Entry<>(problem.start(), true, 0, toGoal.estimate(problem.start()), count++));
        open.add(new Entry<>(problem.goal(), false, 0, toStart.estimate(problem.goal()), count++));
        while (!open.isEmpty()) {
            Entry<S> e = open.poll();
            Map<S, Double> closed = e.forward() ? closedForward : closedBackward;
            if (closed.putIfAbsent(e.state(), e.g()) != null) {
                continue;
            }
            if (closedForward.containsKey(e.state()) && closedBackward.containsKey(e.state())) {
                return Answer.cost(closedForward.get(e.state()) + closedBackward.get(e.state()));
            }
            for (Step<S> step : e.forward() ? problem.successors(e.state()) : problem.predecessors(e.state())) {
                if (!closed.containsKey(step.state())) {
                    double g = e.g() + step.cost();
                    double h = (e.forward() ? toGoal : toStart).estimate(step.state());
                    open.add(new Entry<>(step.state(), e.forward(), g, g + h, count++));
                }
            }
        }
        return Answer.none();
    }
}
