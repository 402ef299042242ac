import frontier.api.*;
import java.util.*;

/** Wrong: looks for a meeting when a state is first reached, but not when its g is lowered. */
abstract class Meet implements TwoWaySolver {
    private record Node<S>(S state, double g, double key) {}

    abstract double key(double g, double h);

    abstract double bound(double forward, double backward);

    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        if (problem.isGoal(problem.start())) return Answer.cost(0);
        List<Heuristic<S>> h = List.of(toGoal, toStart);
        List<Map<S, Double>> g = List.of(new HashMap<>(), new HashMap<>());
        List<Queue<Node<S>>> open = new ArrayList<>();
        for (int d = 0; d < 2; d++) {
            S root = d == 0 ? problem.start() : problem.goal();
            open.add(new PriorityQueue<>(Comparator.comparingDouble(Node::key)));
            open.get(d).add(new Node<>(root, 0, h.get(d).estimate(root)));
            g.get(d).put(root, 0.0);
        }
        double best = Double.POSITIVE_INFINITY;
        while (!open.get(0).isEmpty() && !open.get(1).isEmpty()) {
            double forward = open.get(0).peek().key, backward = open.get(1).peek().key;
            if (best <= bound(forward, backward)) break;
            int d = forward <= backward ? 0 : 1;
            Node<S> node = open.get(d).remove();
            if (node.g > g.get(d).get(node.state)) continue;
            for (Step<S> step : d == 0 ? problem.successors(node.state) : problem.predecessors(node.state)) {
                S next = step.state();
                double cost = node.g + step.cost();
                Double old = g.get(d).get(next);
                if (old != null && old <= cost) continue;
                g.get(d).put(next, cost);
                open.get(d).add(new Node<>(next, cost, key(cost, h.get(d).estimate(next))));
                if (old == null /* the bug */ && g.get(1 - d).containsKey(next))
                    best = Math.min(best, cost + g.get(1 - d).get(next));
            }
        }
        return Answer.cost(best);
    }
}
