package frontier.runner;

import static java.util.Objects.requireNonNull;

import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import frontier.space.Definition;
import frontier.wire.Budget;
import frontier.wire.Request;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * A search as students write it, run for the JIT's sake: it compiles the domain, the wire and the JDK's collections
 * before a submission needs them.
 */
final class WarmUpSolver implements TwoWaySolver {

    private record Node(Object state, double g, double key) {}

    /** Of several classes, or the JIT would compile for one alone and start again when it meets a student's. */
    private static final List<Comparator<Node>> ORDERS = List.of(
            Comparator.comparingDouble(Node::key).thenComparingDouble(node -> -node.g),
            (a, b) -> Double.compare(a.key, b.key),
            Comparator.<Node>comparingDouble(node -> node.key + 1).thenComparing((a, b) -> Double.compare(b.g, a.g)),
            Comparator.comparing(Node::key).thenComparingInt(node -> (int) node.g));

    private final Comparator<Node> order;

    private WarmUpSolver(Comparator<Node> order) {
        this.order = order;
    }

    /** One round takes a few milliseconds once compiled. It leaves the runner ready for a task to begin. */
    static void run(Runner runner, Definition problem, int round) {
        runner.beginTask(() -> new WarmUpSolver(ORDERS.get(round % ORDERS.size())));
        runner.run(new Request.Work(
                Request.Job.SOLVE_TWO_WAY, problem, new Budget(Integer.MAX_VALUE, 0, 0, Integer.MAX_VALUE, 0)));
    }

    @Override
    public <S> Answer<S> solve(TwoWayProblem<S> problem, Heuristic<S> toGoal, Heuristic<S> toStart) {
        Map<S, Node> best = new HashMap<>();
        Queue<Node> open = new PriorityQueue<>(order);
        Node root = new Node(problem.start(), 0, 0);
        best.put(problem.start(), root);
        open.add(root);
        for (boolean forward = true; !open.isEmpty(); forward = !forward) {
            Node node = open.remove();
            @SuppressWarnings("unchecked")
            S state = (S) node.state;
            if (node.g > requireNonNull(best.get(state)).g || problem.isGoal(state)) {
                continue;
            }
            for (Step<S> step : forward ? problem.successors(state) : problem.predecessors(state)) {
                Node known = best.get(step.state());
                double g = node.g + step.cost();
                if (known == null || g < known.g) {
                    Node child = new Node(
                            step.state(),
                            g,
                            g + Math.max(toGoal.estimate(step.state()), toStart.estimate(step.state())));
                    best.put(step.state(), child);
                    open.add(child);
                }
            }
        }
        return Answer.path(List.of(problem.start()));
    }
}
