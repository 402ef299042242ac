import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;

/** Looks for the other side only when a state leaves OPEN, and stops at the smaller least f. */
public class BiAStar implements TwoWaySolver {
    private record Item<S>(S s, double f) implements Comparable<Item<S>> {
        @Override
        public int compareTo(Item<S> o) {
            return Double.compare(f, o.f);
        }
    }

    private double mu = Double.POSITIVE_INFINITY;

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Queue<Item<S>> openF = new PriorityQueue<>();
        Queue<Item<S>> openB = new PriorityQueue<>();
        Map<S, Double> gF = new HashMap<>();
        Map<S, Double> gB = new HashMap<>();
        Set<S> closedF = new HashSet<>();
        Set<S> closedB = new HashSet<>();
        openF.add(new Item<>(problem.start(), toGoal.estimate(problem.start())));
        openB.add(new Item<>(problem.goal(), toStart.estimate(problem.goal())));
        gF.put(problem.start(), 0.0);
        gB.put(problem.goal(), 0.0);
        while (!openF.isEmpty()
                && !openB.isEmpty()
                && mu > Math.min(openF.peek().f(), openB.peek().f())) {
            if (openF.peek().f() <= openB.peek().f()) {
                advance(openF, closedF, gF, gB, problem::successors, toGoal);
            } else {
                advance(openB, closedB, gB, gF, problem::predecessors, toStart);
            }
        }
        return Double.isInfinite(mu) ? Answer.none() : Answer.cost(mu);
    }

    private <S> void advance(
            Queue<Item<S>> open,
            Set<S> closed,
            Map<S, Double> mine,
            Map<S, Double> theirs,
            Function<S, List<Step<S>>> neighbours,
            Heuristic<S> h) {
        S s = open.remove().s();
        if (!closed.add(s)) {
            return;
        }
        if (theirs.containsKey(s)) {
            mu = Math.min(mu, mine.get(s) + theirs.get(s));
        }
        for (Step<S> n : neighbours.apply(s)) {
            double g = mine.get(s) + n.cost();
            if (!mine.containsKey(n.state()) || g < mine.get(n.state())) {
                mine.put(n.state(), g);
                open.add(new Item<>(n.state(), g + h.estimate(n.state())));
            }
        }
    }
}
