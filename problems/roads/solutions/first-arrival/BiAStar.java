import frontier.api.*;
import java.util.*;

/** Wrong: answers as soon as one side takes a junction that the other has taken. */
public class BiAStar implements TwoWaySolver {
    private record Visit<S>(boolean outward, S junction, double time, double f) {}

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Map<Boolean, Map<S, Double>> taken = Map.of(true, new HashMap<>(), false, new HashMap<>());
        Queue<Visit<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::f));
        open.add(new Visit<>(true, problem.start(), 0, 0));
        open.add(new Visit<>(false, problem.goal(), 0, 0));
        while (!open.isEmpty()) {
            Visit<S> visit = open.remove();
            Double rest = taken.get(!visit.outward).get(visit.junction);
            if (rest != null) {
                return Answer.cost(visit.time + rest);
            }
            if (taken.get(visit.outward).putIfAbsent(visit.junction, visit.time) == null) {
                for (Step<S> road :
                        visit.outward ? problem.successors(visit.junction) : problem.predecessors(visit.junction)) {
                    double time = visit.time + road.cost();
                    double h = (visit.outward ? toGoal : toStart).estimate(road.state());
                    open.add(new Visit<>(visit.outward, road.state(), time, time + h));
                }
            }
        }
        return Answer.none();
    }
}
