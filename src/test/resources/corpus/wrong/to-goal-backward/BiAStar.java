import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Guides the backward side with toGoal, where it needs toStart. */
public class BiAStar implements TwoWaySolver {
    private static class Explorer<S> {
        record Lead<S>(S state, double f) {}

        final PriorityQueue<Lead<S>> leads = new PriorityQueue<>(Comparator.comparingDouble(Lead::f));
        final Map<S, Double> distance = new HashMap<>();
        final Heuristic<S> compass;

        Explorer(S camp, Heuristic<S> compass) {
            this.compass = compass;
            note(camp, 0);
        }

        void note(S state, double g) {
            if (g < to(state)) {
                distance.put(state, g);
                leads.add(new Lead<>(state, g + compass.estimate(state)));
            }
        }

        double to(S state) {
            return distance.getOrDefault(state, Double.POSITIVE_INFINITY);
        }

        double promise() {
            return leads.isEmpty() ? Double.POSITIVE_INFINITY : leads.peek().f();
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Explorer<S> east = new Explorer<>(problem.start(), toGoal);
        Explorer<S> west = new Explorer<>(problem.goal(), toGoal);
        double trip = west.to(problem.start());
        while (trip > east.promise() && trip > west.promise()) {
            Explorer<S> mover = west.promise() < east.promise() ? west : east;
            S state = mover.leads.poll().state();
            for (Step<S> step : mover == east ? problem.successors(state) : problem.predecessors(state)) {
                mover.note(step.state(), mover.to(state) + step.cost());
                trip = Math.min(trip, east.to(step.state()) + west.to(step.state()));
            }
        }
        return Answer.cost(trip);
    }
}
