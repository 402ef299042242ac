import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;

/** Lets the sides take turns, whichever has the least f. */
public class BiAStar implements TwoWaySolver {
    private record Item<S>(S state, double g, double f) {}

    private record Player<S>(Function<S, List<Step<S>>> moves, Heuristic<S> h, Map<S, Double> g, Queue<Item<S>> open) {
        Player(S root, Function<S, List<Step<S>>> moves, Heuristic<S> h) {
            this(moves, h, new HashMap<>(), new PriorityQueue<>(Comparator.comparingDouble(Item::f)));
            add(root, 0);
        }

        void add(S state, double cost) {
            g.put(state, cost);
            open.add(new Item<>(state, cost, cost + h.estimate(state)));
        }

        boolean canBeat(double bound) {
            return !open.isEmpty() && open.peek().f() < bound;
        }
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Player<S> active = new Player<>(problem.start(), problem::successors, toGoal);
        Player<S> waiting = new Player<>(problem.goal(), problem::predecessors, toStart);
        double bound = problem.isGoal(problem.start()) ? 0 : Double.POSITIVE_INFINITY;
        while (active.canBeat(bound) && waiting.canBeat(bound)) {
            Item<S> item = active.open().poll();
            if (item.g() > active.g().get(item.state())) {
                continue;
            }
            for (Step<S> move : active.moves().apply(item.state())) {
                double cost = item.g() + move.cost();
                if (cost < active.g().getOrDefault(move.state(), Double.POSITIVE_INFINITY)) {
                    active.add(move.state(), cost);
                    bound = Math.min(bound, cost + waiting.g().getOrDefault(move.state(), Double.POSITIVE_INFINITY));
                }
            }
            Player<S> swap = active;
            active = waiting;
            waiting = swap;
        }
        return Answer.cost(bound);
    }
}
