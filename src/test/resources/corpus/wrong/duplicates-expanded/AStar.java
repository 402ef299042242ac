import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Queues every child, and asks for successors before it checks the closed set, so each duplicate is expanded. */
public class AStar implements Solver {
    private static final class Path<S> {
        private final S last;
        private final double cost;
        private final double estimate;

        Path(S last, double cost, double remaining) {
            this.last = last;
            this.cost = cost;
            this.estimate = cost + remaining;
        }
    }

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Path<S>> paths = new PriorityQueue<>(Comparator.comparingDouble(path -> path.estimate));
        Set<S> extended = new HashSet<>();
        paths.offer(new Path<>(problem.start(), 0, toGoal.estimate(problem.start())));
        while (paths.peek() != null) {
            Path<S> path = paths.poll();
            if (problem.isGoal(path.last)) {
                return Answer.cost(path.cost);
            }
            List<Step<S>> children = problem.successors(path.last);
            if (extended.add(path.last)) {
                children.forEach(
                        c -> paths.offer(new Path<>(c.state(), path.cost + c.cost(), toGoal.estimate(c.state()))));
            }
        }
        return Answer.none();
    }
}
