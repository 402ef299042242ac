import frontier.api.*;
import java.util.*;

public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Side<S> search = new Side<>(problem.start(), toGoal);
        while (Double.isFinite(search.leastF())) {
            S state = search.take();
            if (problem.isGoal(state)) {
                List<S> route = search.wayBack(state);
                Collections.reverse(route);
                return Answer.path(route);
            }
            problem.successors(state).forEach(step -> search.relax(state, step));
        }
        return Answer.none();
    }
}
