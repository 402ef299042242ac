import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import java.util.ArrayDeque;
import java.util.Collections;

public class DFS implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        return GraphSearch.run(problem, Collections.asLifoQueue(new ArrayDeque<>()));
    }
}
