import frontier.api.*;
import java.util.*;

public class MM implements TwoWaySolver {
    record Node<S>(S state, double g, double f, double p) {}

    class Side<S> {
        PriorityQueue<Node<S>> byP = new PriorityQueue<>((a, b) -> Double.compare(a.p, b.p));
        PriorityQueue<Node<S>> byF = new PriorityQueue<>((a, b) -> Double.compare(a.f, b.f));
        PriorityQueue<Node<S>> byG = new PriorityQueue<>((a, b) -> Double.compare(a.g, b.g));
        Map<S, Node<S>> open = new HashMap<>();
        Map<S, Double> g = new HashMap<>();

        void reach(S state, double cost, double h) {
            double f = cost + h;
            Node<S> node = new Node<>(state, cost, f, Math.max(f, 2 * cost));
            g.put(state, cost);
            open.put(state, node);
            byP.add(node);
            byF.add(node);
            byG.add(node);
        }

        Node<S> top(PriorityQueue<Node<S>> queue) {
            while (open.get(queue.peek().state) != queue.peek()) {
                queue.poll();
            }
            return queue.peek();
        }
    }

    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        S start = problem.start();
        S goal = problem.goal();
        Side<S> forward = new Side<>();
        Side<S> backward = new Side<>();
        forward.reach(start, 0, toGoal.estimate(start));
        backward.reach(goal, 0, toStart.estimate(goal));
        double best = start.equals(goal) ? 0 : Double.POSITIVE_INFINITY;
        while (!forward.open.isEmpty() && !backward.open.isEmpty()) {
            Node<S> topF = forward.top(forward.byP);
            Node<S> topB = backward.top(backward.byP);
            double leastP = Math.min(topF.p, topB.p);
            double leastF = Math.max(forward.top(forward.byF).f, backward.top(backward.byF).f);
            double leastG = forward.top(forward.byG).g + backward.top(backward.byG).g;
            if (best <= leastP || best <= leastF || best <= leastG + problem.leastStepCost()) break;
            boolean ahead = topF.p <= topB.p;
            Side<S> mine = ahead ? forward : backward;
            Side<S> other = ahead ? backward : forward;
            Node<S> node = ahead ? topF : topB;
            S state = node.state;
            mine.open.remove(state);
            for (Step<S> step : ahead ? problem.successors(state) : problem.predecessors(state)) {
                S next = step.state();
                double cost = node.g + step.cost();
                if (cost >= mine.g.getOrDefault(next, Double.POSITIVE_INFINITY)) continue;
                mine.reach(next, cost, ahead ? toGoal.estimate(next) : toStart.estimate(next));
                if (other.open.containsKey(next)) best = Math.min(best, cost + other.g.get(next));
            }
        }
        return Answer.cost(best);
    }
}
