import frontier.api.*;
import java.util.*;

public class IDAStar implements Solver {
    double bound;
    double nextBound;

    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        LinkedList<S> path = new LinkedList<>();
        path.addLast(problem.start());
        bound = toGoal.estimate(problem.start());
        while (true) {
            nextBound = Double.POSITIVE_INFINITY;
            if (search(problem, toGoal, path, 0)) return Answer.path(path);
            bound = nextBound;
        }
    }

    <S> boolean search(Problem<S> problem, Heuristic<S> toGoal, LinkedList<S> path, double g) {
        S state = path.getLast();
        double f = g + toGoal.estimate(state);
        if (f > bound) {
            nextBound = Math.min(nextBound, f);
            return false;
        }
        if (problem.isGoal(state)) return true;
        for (Step<S> step : problem.successors(state)) {
            S next = step.state();
            if (path.contains(next)) continue;
            path.addLast(next);
            if (search(problem, toGoal, path, g + step.cost())) return true;
            path.removeLast();
        }
        return false;
    }
}
