import frontier.api.*;
import java.util.*;

/** Recursive depth-limited search, to 7 moves, that skips the states on its path. Each subclass changes one thing. */
public class Limited implements Solver {
    int limit() {
        return 7;
    }

    boolean fetchesFirst() {
        return false;
    }

    <S> boolean skips(S state, List<S> path) {
        return path.contains(state);
    }

    public <S> Answer<S> solve(Problem<S> p, Heuristic<S> h) {
        List<S> path = new ArrayList<>();
        return descend(p, p.start(), path, limit()) ? Answer.path(path) : Answer.none();
    }

    <S> boolean descend(Problem<S> p, S state, List<S> path, int left) {
        if (skips(state, path)) return false;
        path.add(state);
        if (p.isGoal(state)) return true;
        for (Step<S> step : left > 0 || fetchesFirst() ? p.successors(state) : List.<Step<S>>of()) {
            if (left > 0 && descend(p, step.state(), path, left - 1)) return true;
        }
        path.remove(path.size() - 1);
        return false;
    }
}
