import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;

/** One heap with random ties, and one closed set, so neither side expands what the other has. */
public class MM implements TwoWaySolver {
    private record Candidate<S>(S state, boolean forward, double p, double noise) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Random rng = new Random(7);
        PriorityQueue<Candidate<S>> heap = new PriorityQueue<>(
                Comparator.<Candidate<S>>comparingDouble(Candidate::p).thenComparingDouble(Candidate::noise));
        Map<S, Double> fromStart = new HashMap<>(Map.of(problem.start(), 0.0));
        Map<S, Double> fromGoal = new HashMap<>(Map.of(problem.goal(), 0.0));
        Set<S> finished = new HashSet<>();
        heap.add(new Candidate<>(problem.start(), true, toGoal.estimate(problem.start()), rng.nextDouble()));
        heap.add(new Candidate<>(problem.goal(), false, toStart.estimate(problem.goal()), rng.nextDouble()));
        int[] queued = {1, 1};
        double shortest = fromGoal.getOrDefault(problem.start(), Double.POSITIVE_INFINITY);

        while (queued[0] > 0 && queued[1] > 0 && heap.peek().p() < shortest) {
            Candidate<S> c = heap.poll();
            int side = c.forward() ? 0 : 1;
            queued[side]--;
            if (!finished.add(c.state())) {
                continue;
            }
            Map<S, Double> near = c.forward() ? fromStart : fromGoal;
            Map<S, Double> far = c.forward() ? fromGoal : fromStart;
            for (Step<S> step : c.forward() ? problem.successors(c.state()) : problem.predecessors(c.state())) {
                S t = step.state();
                double g = near.get(c.state()) + step.cost();
                shortest = Math.min(shortest, g + far.getOrDefault(t, Double.POSITIVE_INFINITY));
                if (g < near.getOrDefault(t, Double.POSITIVE_INFINITY)) {
                    near.put(t, g);
                    double f = g + (c.forward() ? toGoal : toStart).estimate(t);
                    heap.add(new Candidate<>(t, c.forward(), Math.max(f, g + g), rng.nextDouble()));
                    queued[side]++;
                }
            }
        }
        return Answer.cost(shortest);
    }
}
