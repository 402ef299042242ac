import frontier.api.*;
import java.util.*;

/** Dijkstra's algorithm from both ends. Each subclass changes one thing. */
public class BothWays implements TwoWaySolver {
    record Entry<S>(S state, double g, double key) {}

    static class Half<S> {
        final Map<S, Double> g = new HashMap<>();
        final Set<S> closed = new HashSet<>();
        final PriorityQueue<Entry<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Entry::key));

        Half(S root) {
            g.put(root, 0.0);
            open.add(new Entry<>(root, 0, 0));
        }

        double least() {
            while (!open.isEmpty() && closed.contains(open.peek().state)) open.remove();
            return open.isEmpty() ? Double.POSITIVE_INFINITY : open.peek().key;
        }
    }

    boolean done(double best, double forward, double backward, double step) {
        return best <= forward + backward;
    }

    boolean goesForward(double forward, double backward, int turn) {
        return forward < backward;
    }

    boolean stopsWhenClosedOnBoth() {
        return false;
    }

    boolean keepsBestMeeting() {
        return true;
    }

    double key(double g, double h) {
        return g;
    }

    public <S> Answer<S> solve(TwoWayProblem<S> p, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Half<S> forward = new Half<>(p.start()), backward = new Half<>(p.goal());
        double best = p.isGoal(p.start()) ? 0 : Double.POSITIVE_INFINITY;
        for (int turn = 0; Double.isFinite(forward.least() + backward.least()); turn++) {
            if (done(best, forward.least(), backward.least(), p.leastStepCost())) break;
            Half<S> own = goesForward(forward.least(), backward.least(), turn) ? forward : backward;
            Half<S> other = own == forward ? backward : forward;
            Entry<S> next = own.open.remove();
            if (stopsWhenClosedOnBoth() && other.closed.contains(next.state)) break;
            own.closed.add(next.state);
            for (Step<S> step : own == forward ? p.successors(next.state) : p.predecessors(next.state)) {
                double g = next.g + step.cost();
                Double old = own.g.get(step.state());
                if (old == null || g < old) {
                    own.g.put(step.state(), g);
                    own.open.add(new Entry<>(
                            step.state(), g, key(g, (own == forward ? toGoal : toStart).estimate(step.state()))));
                    if (other.g.containsKey(step.state()) && (old == null || keepsBestMeeting())) {
                        best = Math.min(best, g + other.g.get(step.state()));
                    }
                }
            }
        }
        return Answer.cost(best);
    }
}
