import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Both sides share one queue, so it stops at the smaller least f and proves no path only when both run dry. */
public class BiAStar implements TwoWaySolver {
    enum Direction {
        FORWARD,
        BACKWARD;

        Direction opposite() {
            return this == FORWARD ? BACKWARD : FORWARD;
        }
    }

    record Key<S>(Direction direction, S state) {}

    record Job<S>(Key<S> key, double g, double f) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        PriorityQueue<Job<S>> jobs = new PriorityQueue<>(Comparator.comparingDouble(Job::f));
        Map<Key<S>, Double> g = new HashMap<>();
        for (Key<S> root :
                List.of(new Key<>(Direction.FORWARD, problem.start()), new Key<>(Direction.BACKWARD, problem.goal()))) {
            g.put(root, 0.0);
            jobs.add(new Job<>(root, 0, 0));
        }
        double best = problem.isGoal(problem.start()) ? 0 : Double.POSITIVE_INFINITY;
        while (!jobs.isEmpty() && jobs.peek().f() < best) {
            Job<S> job = jobs.poll();
            if (job.g() > g.get(job.key())) {
                continue;
            }
            Direction direction = job.key().direction();
            List<Step<S>> steps = switch (direction) {
                case FORWARD -> problem.successors(job.key().state());
                case BACKWARD -> problem.predecessors(job.key().state());
            };
            Heuristic<S> h = direction == Direction.FORWARD ? toGoal : toStart;
            for (Step<S> step : steps) {
                Key<S> key = new Key<>(direction, step.state());
                double cost = job.g() + step.cost();
                if (cost < g.getOrDefault(key, Double.POSITIVE_INFINITY)) {
                    g.put(key, cost);
                    jobs.add(new Job<>(key, cost, cost + h.estimate(step.state())));
                    Double rest = g.get(new Key<>(direction.opposite(), step.state()));
                    if (rest != null) {
                        best = Math.min(best, cost + rest);
                    }
                }
            }
        }
        return Answer.cost(best);
    }
}
