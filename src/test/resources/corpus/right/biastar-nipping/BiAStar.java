import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Never expands a state that the other side has closed, and never queues one whose f reaches the best path. */
public class BiAStar implements TwoWaySolver {
    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        return Answer.cost(new Run<>(problem, List.of(toGoal, toStart)).cheapest());
    }

    private static final class Label<S> {
        final S state;
        final double[] g = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        boolean settled;

        Label(S state) {
            this.state = state;
        }
    }

    private record Waiting<S>(Label<S> label, double f) {}

    private static final class Run<S> {
        final TwoWayProblem<S> problem;
        final List<Heuristic<S>> h;
        final Map<S, Label<S>> labels = new HashMap<>();
        final List<PriorityQueue<Waiting<S>>> open = new ArrayList<>();
        double lMin = Double.POSITIVE_INFINITY;

        Run(TwoWayProblem<S> problem, List<Heuristic<S>> h) {
            this.problem = problem;
            this.h = h;
            for (int d = 0; d < 2; d++) {
                open.add(new PriorityQueue<>(Comparator.comparingDouble(Waiting::f)));
                reach(d, d == 0 ? problem.start() : problem.goal(), 0);
            }
        }

        void reach(int d, S state, double g) {
            Label<S> label = labels.computeIfAbsent(state, Label::new);
            if (g < label.g[d]) {
                label.g[d] = g;
                lMin = Math.min(lMin, label.g[0] + label.g[1]);
                double f = g + h.get(d).estimate(state);
                if (f < lMin) {
                    open.get(d).add(new Waiting<>(label, f));
                }
            }
        }

        double least(int d) {
            while (!open.get(d).isEmpty() && open.get(d).peek().label().settled) {
                open.get(d).poll();
            }
            return open.get(d).isEmpty()
                    ? Double.POSITIVE_INFINITY
                    : open.get(d).peek().f();
        }

        double cheapest() {
            while (least(0) < lMin && least(1) < lMin) {
                int d = least(0) <= least(1) ? 0 : 1;
                Label<S> label = open.get(d).poll().label();
                label.settled = true;
                for (Step<S> step : d == 0 ? problem.successors(label.state) : problem.predecessors(label.state)) {
                    reach(d, step.state(), label.g[d] + step.cost());
                }
            }
            return lMin;
        }
    }
}
