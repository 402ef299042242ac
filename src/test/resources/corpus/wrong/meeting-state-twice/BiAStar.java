import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Joins the two half paths without dropping one copy of the state where they meet. */
public class BiAStar implements TwoWaySolver {
    static class Search<S> {
        final Map<S, Double> g = new HashMap<>();
        final Map<S, S> parent = new HashMap<>();
        final PriorityQueue<Map.Entry<S, Double>> open = new PriorityQueue<>(Map.Entry.comparingByValue());

        void push(S state, S from, double cost, double h) {
            g.put(state, cost);
            parent.put(state, from);
            open.add(Map.entry(state, cost + h));
        }

        double cost(S state) {
            return g.getOrDefault(state, Double.POSITIVE_INFINITY);
        }

        double minF() {
            return open.isEmpty() ? Double.POSITIVE_INFINITY : open.peek().getValue();
        }

        List<S> chain(S state) {
            List<S> states = new ArrayList<>();
            for (; state != null; state = parent.get(state)) {
                states.add(state);
            }
            return states;
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Search<S> fwd = new Search<>();
        Search<S> bwd = new Search<>();
        fwd.push(problem.start(), null, 0, toGoal.estimate(problem.start()));
        bwd.push(problem.goal(), null, 0, toStart.estimate(problem.goal()));
        S meet = problem.start();
        double u = bwd.cost(meet);
        while (u > Math.max(fwd.minF(), bwd.minF())) {
            Search<S> side = fwd.minF() <= bwd.minF() ? fwd : bwd;
            S state = side.open.poll().getKey();
            for (Step<S> step : side == fwd ? problem.successors(state) : problem.predecessors(state)) {
                S next = step.state();
                if (side.cost(state) + step.cost() < side.cost(next)) {
                    side.push(
                            next,
                            state,
                            side.cost(state) + step.cost(),
                            (side == fwd ? toGoal : toStart).estimate(next));
                }
                if (fwd.cost(next) + bwd.cost(next) < u) {
                    u = fwd.cost(next) + bwd.cost(next);
                    meet = next;
                }
            }
        }
        if (Double.isInfinite(u)) {
            return Answer.none();
        }
        List<S> path = fwd.chain(meet);
        Collections.reverse(path);
        path.addAll(bwd.chain(meet));
        return Answer.path(path);
    }
}
