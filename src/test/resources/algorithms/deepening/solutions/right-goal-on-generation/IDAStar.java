import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Iterator;
import java.util.Stack;

/** An explicit stack of iterators; takes a goal as it is generated, if it is within the bound, and gives its cost. */
public class IDAStar implements Solver {
    private record Frame<S>(S state, double g, Iterator<Step<S>> untried) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        if (problem.isGoal(problem.start())) {
            return Answer.cost(0);
        }
        double bound = toGoal.estimate(problem.start());
        while (true) {
            double next = Double.POSITIVE_INFINITY;
            Stack<Frame<S>> stack = new Stack<>();
            stack.push(new Frame<>(
                    problem.start(), 0, problem.successors(problem.start()).iterator()));
            while (!stack.isEmpty()) {
                if (!stack.peek().untried().hasNext()) {
                    stack.pop();
                    continue;
                }
                Step<S> step = stack.peek().untried().next();
                S child = step.state();
                double g = stack.peek().g() + step.cost();
                double f = g + toGoal.estimate(child);
                if (f > bound) {
                    next = Math.min(next, f);
                } else if (problem.isGoal(child)) {
                    return Answer.cost(g);
                } else if (stack.stream().noneMatch(frame -> frame.state().equals(child))) {
                    stack.push(new Frame<>(child, g, problem.successors(child).iterator()));
                }
            }
            bound = next;
        }
    }
}
