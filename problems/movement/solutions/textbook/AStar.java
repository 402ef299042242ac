import frontier.api.*;
import java.util.*;

public class AStar implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> waypoints, Heuristic<S> straightLine) {
        Search<S> search = new Search<>(waypoints.start(), straightLine::estimate);
        List<S> path = search.run(
                waypoints::isGoal,
                state -> waypoints.successors(state).forEach(step -> search.relax(state, step.state(), step.cost())));
        return path.isEmpty() ? Answer.none() : Answer.path(path);
    }
}
