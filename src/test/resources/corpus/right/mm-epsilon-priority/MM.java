import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;

/** MMe: the priority is max(f, 2g + epsilon), and ties are last in, first out. */
public class MM implements TwoWaySolver {
    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        double epsilon = problem.leastStepCost();
        Searcher<S> a = new Searcher<>(problem::successors, toGoal, epsilon);
        Searcher<S> b = new Searcher<>(problem::predecessors, toStart, epsilon);
        double best = Math.min(a.visit(problem.start(), 0, b), b.visit(problem.goal(), 0, a));
        while (!a.exhausted() && !b.exhausted() && best > Math.min(a.top(), b.top())) {
            best = Math.min(best, a.top() < b.top() ? a.expand(b) : b.expand(a));
        }
        return Answer.cost(best);
    }
}

class Searcher<S> {
    private record Ticket<S>(S state, double g, double priority, int time) {}

    private final Queue<Ticket<S>> queue = new PriorityQueue<>(
            (x, y) -> x.priority() == y.priority() ? y.time() - x.time() : x.priority() < y.priority() ? -1 : 1);
    private final Map<S, Double> costs = new HashMap<>();
    private final Function<S, List<Step<S>>> moves;
    private final Heuristic<S> heuristic;
    private final double epsilon;
    private int clock;

    Searcher(Function<S, List<Step<S>>> moves, Heuristic<S> heuristic, double epsilon) {
        this.moves = moves;
        this.heuristic = heuristic;
        this.epsilon = epsilon;
    }

    /** Returns the cost of the whole path through the state, which is infinite until the partner has been there. */
    double visit(S state, double g, Searcher<S> partner) {
        if (g < costOf(state)) {
            costs.put(state, g);
            queue.add(new Ticket<>(state, g, Math.max(g + heuristic.estimate(state), 2 * g + epsilon), clock++));
        }
        return g + partner.costOf(state);
    }

    double expand(Searcher<S> partner) {
        Ticket<S> ticket = queue.remove();
        double found = Double.POSITIVE_INFINITY;
        for (Step<S> move : moves.apply(ticket.state())) {
            found = Math.min(found, visit(move.state(), ticket.g() + move.cost(), partner));
        }
        return found;
    }

    boolean exhausted() {
        while (!queue.isEmpty() && queue.peek().g() > costOf(queue.peek().state())) {
            queue.remove();
        }
        return queue.isEmpty();
    }

    double top() {
        return queue.element().priority();
    }

    private double costOf(S state) {
        return costs.getOrDefault(state, Double.POSITIVE_INFINITY);
    }
}
