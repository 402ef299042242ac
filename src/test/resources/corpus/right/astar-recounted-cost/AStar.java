import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;

/** Breaks ties at random, then calls successors again along the path to add up its cost. */
public class AStar implements Solver {
    private record Draw<S>(S state, double f, int lot) {}

    private final Random dice = new Random(366);

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        Queue<Draw<S>> hat =
                new PriorityQueue<>(Comparator.<Draw<S>>comparingDouble(Draw::f).thenComparingInt(Draw::lot));
        Map<S, Double> g = new HashMap<>();
        Map<S, S> via = new HashMap<>();
        Set<S> done = new HashSet<>();
        g.put(problem.start(), 0.0);
        hat.offer(new Draw<>(problem.start(), toGoal.estimate(problem.start()), 0));
        for (Draw<S> draw; (draw = hat.poll()) != null; ) {
            S here = draw.state();
            if (problem.isGoal(here)) {
                return Answer.cost(addUp(problem, via, here));
            }
            if (done.add(here)) {
                List<Step<S>> exits = problem.successors(here);
                exits.removeIf(exit -> done.contains(exit.state()));
                Collections.shuffle(exits, dice);
                for (Step<S> exit : exits) {
                    Double old = g.get(exit.state());
                    double now = g.get(here) + exit.cost();
                    if (old == null || now < old) {
                        g.put(exit.state(), now);
                        via.put(exit.state(), here);
                        hat.offer(new Draw<>(exit.state(), now + toGoal.estimate(exit.state()), dice.nextInt()));
                    }
                }
            }
        }
        return Answer.none();
    }

    private static <S> double addUp(Problem<S> problem, Map<S, S> via, S goal) {
        double total = 0;
        for (S to = goal; via.containsKey(to); to = via.get(to)) {
            double cheapest = Double.POSITIVE_INFINITY;
            for (Step<S> exit : problem.successors(via.get(to))) {
                if (exit.state().equals(to)) {
                    cheapest = Math.min(cheapest, exit.cost());
                }
            }
            total += cheapest;
        }
        return total;
    }
}
