import frontier.api.*;
import java.util.*;

public class Greedy implements Solver {
    record Node<S>(S state, double h) {}

    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        PriorityQueue<Node<S>> open = new PriorityQueue<>((a, b) -> Double.compare(a.h, b.h));
        Map<S, S> parent = new HashMap<>();
        parent.put(problem.start(), null);
        open.add(new Node<>(problem.start(), toGoal.estimate(problem.start())));
        while (!open.isEmpty()) {
            S state = open.poll().state;
            if (problem.isGoal(state)) return Answer.path(pathTo(state, parent));
            for (Step<S> step : problem.successors(state)) {
                S next = step.state();
                if (parent.containsKey(next)) continue;
                parent.put(next, state);
                open.add(new Node<>(next, toGoal.estimate(next)));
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
