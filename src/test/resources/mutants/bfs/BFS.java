import frontier.api.*;
import java.util.*;

public class BFS implements Solver {
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        if (problem.isGoal(problem.start())) return Answer.path(List.of(problem.start()));
        Deque<S> open = new ArrayDeque<>();
        Map<S, S> parent = new HashMap<>();
        open.addLast(problem.start());
        parent.put(problem.start(), null);
        while (!open.isEmpty()) {
            S state = open.pollFirst();
            for (Step<S> step : problem.successors(state)) {
                S next = step.state();
                if (parent.containsKey(next)) continue;
                parent.put(next, state);
                if (problem.isGoal(next)) return Answer.path(pathTo(next, parent));
                open.addLast(next);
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
