import frontier.api.*;
import java.util.*;

public class BiAStar implements TwoWaySolver {
    record Node<S>(S state, double g, double f) {}

    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        S start = problem.start();
        S goal = problem.goal();
        if (start.equals(goal)) return Answer.cost(0);
        PriorityQueue<Node<S>> openF = new PriorityQueue<>((a, b) -> Double.compare(a.f, b.f));
        PriorityQueue<Node<S>> openB = new PriorityQueue<>((a, b) -> Double.compare(a.f, b.f));
        Map<S, Double> gF = new HashMap<>();
        Map<S, Double> gB = new HashMap<>();
        gF.put(start, 0.0);
        gB.put(goal, 0.0);
        openF.add(new Node<>(start, 0, toGoal.estimate(start)));
        openB.add(new Node<>(goal, 0, toStart.estimate(goal)));
        double best = Double.POSITIVE_INFINITY;
        while (!openF.isEmpty() && !openB.isEmpty()) {
            if (best <= openF.peek().f || best <= openB.peek().f) break;
            if (openF.peek().f < openB.peek().f) {
                Node<S> node = openF.poll();
                if (node.g > gF.get(node.state)) continue;
                for (Step<S> step : problem.successors(node.state)) {
                    S next = step.state();
                    double cost = node.g + step.cost();
                    if (gB.containsKey(next)) best = Math.min(best, cost + gB.get(next));
                    if (cost < gF.getOrDefault(next, Double.POSITIVE_INFINITY)) {
                        gF.put(next, cost);
                        openF.add(new Node<>(next, cost, cost + toGoal.estimate(next)));
                    }
                }
            } else {
                Node<S> node = openB.poll();
                if (node.g > gB.get(node.state)) continue;
                for (Step<S> step : problem.predecessors(node.state)) {
                    S next = step.state();
                    double cost = node.g + step.cost();
                    if (gF.containsKey(next)) best = Math.min(best, cost + gF.get(next));
                    if (cost < gB.getOrDefault(next, Double.POSITIVE_INFINITY)) {
                        gB.put(next, cost);
                        openB.add(new Node<>(next, cost, cost + toStart.estimate(next)));
                    }
                }
            }
        }
        return Answer.cost(best);
    }
}
