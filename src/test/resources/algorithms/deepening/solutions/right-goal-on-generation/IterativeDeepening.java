import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Iterator;
import java.util.List;
import java.util.Stack;

/** An explicit stack of iterators, from limit 1, that tests each child for the goal as it is generated. */
public class IterativeDeepening implements Solver {
    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        if (problem.isGoal(problem.start())) {
            return Answer.path(List.of(problem.start()));
        }
        for (int limit = 1; ; limit++) {
            Stack<S> path = new Stack<>();
            Stack<Iterator<Step<S>>> untried = new Stack<>();
            path.push(problem.start());
            untried.push(problem.successors(problem.start()).iterator());
            while (!path.isEmpty()) {
                if (!untried.peek().hasNext()) {
                    untried.pop();
                    path.pop();
                    continue;
                }
                S child = untried.peek().next().state();
                if (problem.isGoal(child)) {
                    path.push(child);
                    return Answer.path(path);
                }
                if (path.size() < limit && !path.contains(child)) {
                    path.push(child);
                    untried.push(problem.successors(child).iterator());
                }
            }
        }
    }
}
