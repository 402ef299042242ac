import frontier.api.*;
import java.util.*;

/** Wrong: the comparator casts to int, so keys that differ by less than a second pass for equal. */
public class AStar implements Solver {
    private record Visit<S>(S junction, double time, double f) {}

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Set<S> done = new HashSet<>();
        Queue<Visit<S>> open = new PriorityQueue<>((a, b) -> (int) (a.f - b.f));
        for (Visit<S> visit = new Visit<>(problem.start(), 0, 0); visit != null; visit = open.poll()) {
            if (problem.isGoal(visit.junction)) {
                return Answer.cost(visit.time);
            }
            for (Step<S> road : done.add(visit.junction) ? problem.successors(visit.junction) : List.<Step<S>>of()) {
                double time = visit.time + road.cost();
                open.add(new Visit<>(road.state(), time, time + toGoal.estimate(road.state())));
            }
        }
        return Answer.none();
    }
}
