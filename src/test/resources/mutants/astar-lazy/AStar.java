import frontier.api.*;
import java.util.*;

public class AStar implements Solver {
    record Node<S>(S state, double g, double f) {}

    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        PriorityQueue<Node<S>> open = new PriorityQueue<>((a, b) -> Double.compare(a.f, b.f));
        Map<S, Double> g = new HashMap<>();
        Map<S, S> parent = new HashMap<>();
        g.put(problem.start(), 0.0);
        open.add(new Node<>(problem.start(), 0, toGoal.estimate(problem.start())));
        while (!open.isEmpty()) {
            Node<S> node = open.poll();
            S state = node.state;
            if (node.g > g.get(state)) continue;
            if (problem.isGoal(state)) return Answer.path(pathTo(state, parent));
            for (Step<S> step : problem.successors(state)) {
                S next = step.state();
                double cost = node.g + step.cost();
                if (!g.containsKey(next) || cost < g.get(next)) {
                    g.put(next, cost);
                    parent.put(next, state);
                    double f = cost + toGoal.estimate(next);
                    open.add(new Node<>(next, cost, f));
                }
            }
        }
        return Answer.none();
    }

    <S> List<S> pathTo(S end, Map<S, S> parent) {
        LinkedList<S> path = new LinkedList<>();
        for (S at = end; at != null; at = parent.get(at)) {
            path.addFirst(at);
        }
        return path;
    }
}
