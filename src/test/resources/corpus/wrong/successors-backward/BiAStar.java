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

/** Uses successors on the backward side too, as if every move could be undone. */
public class BiAStar implements TwoWaySolver {
    private record Pair<S>(double f, S state) {}

    private double bestCost = Double.POSITIVE_INFINITY;

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        if (problem.start().equals(problem.goal())) {
            return Answer.cost(0);
        }
        Queue<Pair<S>> startQueue = new PriorityQueue<>(Comparator.comparingDouble(Pair::f));
        Queue<Pair<S>> goalQueue = new PriorityQueue<>(Comparator.comparingDouble(Pair::f));
        Map<S, Double> startCosts = new HashMap<>(Map.of(problem.start(), 0.0));
        Map<S, Double> goalCosts = new HashMap<>(Map.of(problem.goal(), 0.0));
        startQueue.add(new Pair<>(toGoal.estimate(problem.start()), problem.start()));
        goalQueue.add(new Pair<>(toStart.estimate(problem.goal()), problem.goal()));
        while (!startQueue.isEmpty()
                && !goalQueue.isEmpty()
                && bestCost > Math.max(startQueue.peek().f(), goalQueue.peek().f())) {
            if (startQueue.peek().f() <= goalQueue.peek().f()) {
                expand(problem, startQueue, startCosts, goalCosts, toGoal);
            } else {
                expand(problem, goalQueue, goalCosts, startCosts, toStart);
            }
        }
        return Answer.cost(bestCost);
    }

    private <S> void expand(
            TwoWayProblem<S> problem,
            Queue<Pair<S>> queue,
            Map<S, Double> costs,
            Map<S, Double> otherCosts,
            Heuristic<S> h) {
        S state = queue.poll().state();
        for (Step<S> step : problem.successors(state)) {
            double g = costs.get(state) + step.cost();
            if (!costs.containsKey(step.state()) || g < costs.get(step.state())) {
                costs.put(step.state(), g);
                queue.add(new Pair<>(g + h.estimate(step.state()), step.state()));
                if (otherCosts.containsKey(step.state())) {
                    bestCost = Math.min(bestCost, g + otherCosts.get(step.state()));
                }
            }
        }
    }
}
