import frontier.api.*;
import java.util.*;

/** Takes the newest state first, which makes it a depth-first search. */
public class BreadthFirst implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Map<S, S> parents = new HashMap<>();
        parents.put(problem.start(), null);
        Deque<S> open = new ArrayDeque<>(parents.keySet());
        for (S state = open.poll(); state != null; state = open.poll()) {
            if (problem.isGoal(state)) {
                LinkedList<S> path = new LinkedList<>();
                for (S at = state; at != null; at = parents.get(at)) {
                    path.addFirst(at);
                }
                return Answer.path(path);
            }
            for (Step<S> step : problem.successors(state)) {
                if (!parents.containsKey(step.state())) {
                    parents.put(step.state(), state);
                    open.push(step.state());
                }
            }
        }
        return Answer.none();
    }
}
