import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.PriorityQueue;

/** Tree search: it remembers no state, so it circles for ever where there is no path. */
public class AStar implements Solver {
    private record Branch<S>(S tip, double g, double f) implements Comparable<Branch<S>> {
        @Override
        public int compareTo(Branch<S> other) {
            return Double.compare(f, other.f);
        }
    }

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        PriorityQueue<Branch<S>> leaves = new PriorityQueue<>();
        leaves.add(new Branch<>(problem.start(), 0, toGoal.estimate(problem.start())));
        while (!leaves.isEmpty()) {
            Branch<S> leaf = leaves.remove();
            if (problem.isGoal(leaf.tip())) {
                return Answer.cost(leaf.g());
            }
            for (Step<S> step : problem.successors(leaf.tip())) {
                double g = leaf.g() + step.cost();
                leaves.add(new Branch<>(step.state(), g, g + toGoal.estimate(step.state())));
            }
        }
        return Answer.none();
    }
}
