import frontier.api.*;
import java.util.*;

public class BiAStar implements TwoWaySolver {
    record Node<S>(S state, double g, double f) {}

    class Side<S> {
        PriorityQueue<Node<S>> open = new PriorityQueue<>((a, b) -> Double.compare(a.f, b.f));
        Map<S, Double> g = new HashMap<>();
        Map<S, S> parent = new HashMap<>();
        Heuristic<S> heuristic;

        Side(S root, Heuristic<S> heuristic) {
            this.heuristic = heuristic;
            reach(root, null, 0);
        }

        void reach(S state, S from, double cost) {
            g.put(state, cost);
            parent.put(state, from);
            double f = cost + heuristic.estimate(state);
            open.add(new Node<>(state, cost, f));
        }

        double least() {
            while (!open.isEmpty() && open.peek().g > g.get(open.peek().state)) {
                open.poll();
            }
            return open.isEmpty() ? Double.POSITIVE_INFINITY : open.peek().f;
        }
    }

    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        if (problem.start().equals(problem.goal())) return Answer.path(List.of(problem.start()));
        Side<S> forward = new Side<>(problem.start(), toGoal);
        Side<S> backward = new Side<>(problem.goal(), toStart);
        double best = Double.POSITIVE_INFINITY;
        S meeting = null;
        while (true) {
            double leastF = forward.least();
            double leastB = backward.least();
            if (best <= Math.max(leastF, leastB)) break;
            boolean ahead = leastF <= leastB;
            Side<S> mine = ahead ? forward : backward;
            Side<S> other = ahead ? backward : forward;
            Node<S> node = mine.open.poll();
            S state = node.state;
            for (Step<S> step : ahead ? problem.successors(state) : problem.predecessors(state)) {
                S next = step.state();
                double cost = node.g + step.cost();
                if (mine.g.containsKey(next) && mine.g.get(next) <= cost) continue;
                mine.reach(next, state, cost);
                if (other.g.containsKey(next) && cost + other.g.get(next) < best) {
                    best = cost + other.g.get(next);
                    meeting = next;
                }
            }
        }
        if (meeting == null) return Answer.none();
        LinkedList<S> path = new LinkedList<>();
        for (S at = meeting; at != null; at = forward.parent.get(at)) {
            path.addFirst(at);
        }
        for (S at = backward.parent.get(meeting); at != null; at = backward.parent.get(at)) {
            path.addLast(at);
        }
        return Answer.path(path);
    }
}
