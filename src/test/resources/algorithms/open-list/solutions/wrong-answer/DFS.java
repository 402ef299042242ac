import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Wrong: returns the states in the order visited, dead ends included. */
public class DFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Deque<S> open = new ArrayDeque<>(List.of(problem.start()));
        Set<S> visited = new LinkedHashSet<>();
        while (!open.isEmpty()) {
            S state = open.pop();
            if (visited.add(state)) {
                if (problem.isGoal(state)) {
                    return Answer.path(new ArrayList<>(visited));
                }
                problem.successors(state).forEach(step -> open.push(step.state()));
            }
        }
        return Answer.none();
    }
}
