import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.HashMap;
import java.util.PriorityQueue;

/** Two copied halves with no closed sets: roots have priority 0 and stale entries are expanded with their old g. */
public class BiAStar implements TwoWaySolver {
    static class Triple<S> {
        S state;
        double g;
        double f;

        Triple(S state, double g, double f) {
            this.state = state;
            this.g = g;
            this.f = f;
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        if (problem.isGoal(problem.start())) {
            return Answer.cost(0);
        }
        PriorityQueue<Triple<S>> pq1 = new PriorityQueue<>((x, y) -> Double.compare(x.f, y.f));
        PriorityQueue<Triple<S>> pq2 = new PriorityQueue<>((x, y) -> Double.compare(x.f, y.f));
        HashMap<S, Double> seen1 = new HashMap<>();
        HashMap<S, Double> seen2 = new HashMap<>();
        pq1.add(new Triple<>(problem.start(), 0, 0));
        pq2.add(new Triple<>(problem.goal(), 0, 0));
        seen1.put(problem.start(), 0.0);
        seen2.put(problem.goal(), 0.0);
        double cost = Double.MAX_VALUE;
        while (pq1.size() > 0 && pq2.size() > 0 && cost > pq1.peek().f && cost > pq2.peek().f) {
            if (pq1.peek().f < pq2.peek().f) {
                Triple<S> n = pq1.poll();
                for (Step<S> c : problem.successors(n.state)) {
                    double g = n.g + c.cost();
                    if (seen2.containsKey(c.state())) {
                        cost = Math.min(cost, g + seen2.get(c.state()));
                    }
                    if (!seen1.containsKey(c.state()) || g < seen1.get(c.state())) {
                        seen1.put(c.state(), g);
                        pq1.add(new Triple<>(c.state(), g, g + toGoal.estimate(c.state())));
                    }
                }
            } else {
                Triple<S> n = pq2.poll();
                for (Step<S> c : problem.predecessors(n.state)) {
                    double g = n.g + c.cost();
                    if (seen1.containsKey(c.state())) {
                        cost = Math.min(cost, g + seen1.get(c.state()));
                    }
                    if (!seen2.containsKey(c.state()) || g < seen2.get(c.state())) {
                        seen2.put(c.state(), g);
                        pq2.add(new Triple<>(c.state(), g, g + toStart.estimate(c.state())));
                    }
                }
            }
        }
        return cost == Double.MAX_VALUE ? Answer.none() : Answer.cost(cost);
    }
}
