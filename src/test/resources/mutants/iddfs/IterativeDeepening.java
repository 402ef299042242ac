import frontier.api.*;
import java.util.*;

public class IterativeDeepening implements Solver {
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        LinkedList<S> path = new LinkedList<>();
        path.addLast(problem.start());
        int limit = 0;
        while (!search(problem, path, 0, limit)) {
            limit = limit + 1;
        }
        return Answer.path(path);
    }

    <S> boolean search(Problem<S> problem, LinkedList<S> path, int depth, int limit) {
        S state = path.getLast();
        if (problem.isGoal(state)) return true;
        if (depth >= limit) return false;
        for (Step<S> step : problem.successors(state)) {
            S next = step.state();
            if (path.contains(next)) continue;
            path.addLast(next);
            if (search(problem, path, depth + 1, limit)) return true;
            path.removeLast();
        }
        return false;
    }
}
