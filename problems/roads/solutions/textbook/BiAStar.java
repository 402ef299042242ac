import frontier.api.*;
import java.util.*;

public class BiAStar implements TwoWaySolver {
    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Side<S> out = new Side<>(problem.start(), toGoal);
        Side<S> back = new Side<>(problem.goal(), toStart);
        S middle = problem.start();
        while (out.g(middle) + back.g(middle) > Math.max(out.leastF(), back.leastF())) {
            Side<S> side = out.leastF() <= back.leastF() ? out : back;
            S state = side.take();
            for (Step<S> step : side == out ? problem.successors(state) : problem.predecessors(state)) {
                side.relax(state, step);
                if (out.g(step.state()) + back.g(step.state()) < out.g(middle) + back.g(middle)) {
                    middle = step.state();
                }
            }
        }
        if (Double.isInfinite(back.g(middle))) {
            return Answer.none();
        }
        List<S> route = out.wayBack(middle);
        Collections.reverse(route);
        back.wayBack(middle).stream().skip(1).forEach(route::add);
        return Answer.path(route);
    }
}
