import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Problem;
import frontier.api.Solver;
import frontier.api.Step;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Asks for a state's successors three times running, and keeps g on closed states only. */
public class AStar implements Solver {
    static final class SearchNode<S> {
        final S state;
        final double pathCost;
        final double total;

        SearchNode(S state, double pathCost, Heuristic<S> h) {
            this.state = state;
            this.pathCost = pathCost;
            this.total = pathCost + h.estimate(state);
        }
    }

    @Override
    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
        PriorityQueue<SearchNode<S>> fringe = new PriorityQueue<>(Comparator.comparingDouble(n -> n.total));
        Map<S, Double> explored = new HashMap<>();
        fringe.add(new SearchNode<>(problem.start(), 0, toGoal));
        while (!fringe.isEmpty()) {
            SearchNode<S> node = fringe.poll();
            if (explored.putIfAbsent(node.state, node.pathCost) != null) {
                continue;
            }
            if (problem.isGoal(node.state)) {
                return Answer.cost(explored.get(node.state));
            }
            if (problem.successors(node.state) == null
                    || problem.successors(node.state).isEmpty()) {
                continue;
            }
            for (Step<S> step : problem.successors(node.state)) {
                if (!explored.containsKey(step.state())) {
                    fringe.add(new SearchNode<>(step.state(), node.pathCost + step.cost(), toGoal));
                }
            }
        }
        return Answer.cost(Double.POSITIVE_INFINITY);
    }
}
