package frontier.engine.verify;

import static frontier.common.Decimals.show;
import static java.util.Objects.requireNonNull;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Kind;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.search.BestFirst;
import frontier.search.Costs;
import frontier.search.SearchResult;
import frontier.space.GraphSpace;
import frontier.space.Grid;
import frontier.space.GridEstimate;
import frontier.space.GridSpace;
import frontier.space.Movement;
import frontier.space.Side;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds what is probably not as a set's author meant it, though the set can be judged as it stands. */
public final class SetWarnings {
    private static final int MOST_LISTED_COSTS = 5;

    private SetWarnings() {}

    public static List<String> of(ProblemSet set, ReferenceSolver references) {
        Set<String> warnings = new LinkedHashSet<>();
        Map<String, Instance> disagreeing = new LinkedHashMap<>();
        for (Task task : set.tasks()) {
            for (Instance instance : task.instances()) {
                Double listed = instance.listedCost();
                if (listed != null && !agrees(listed, references.optimalCost(instance))) {
                    disagreeing.putIfAbsent(instance.origin(), instance);
                }
                if (instance.definition() instanceof GraphSpace graph
                        && task.kind() instanceof Kind.Search search
                        && !search.reopening()) {
                    inconsistency(graph, search.algorithm())
                            .ifPresent(cause -> warnings.add(instance.origin() + ": " + cause));
                }
            }
        }
        disagreeing.values().stream()
                .limit(MOST_LISTED_COSTS)
                .forEach(instance -> warnings.add(disagreement(instance, references)));
        if (disagreeing.size() > MOST_LISTED_COSTS) {
            warnings.add((disagreeing.size() - MOST_LISTED_COSTS) + " more listed costs disagree.");
        }
        return List.copyOf(warnings);
    }

    /** Files round to two decimals or six digits, and MovingAI lists 0 where there is no path. */
    private static boolean agrees(double listed, double optimal) {
        return Math.abs(listed - optimal) <= Math.max(0.011, 1e-5 * optimal)
                || (listed == 0 && optimal == SearchResult.NO_PATH);
    }

    private static String disagreement(Instance instance, ReferenceSolver references) {
        double listed = requireNonNull(instance.listedCost());
        double optimal = references.optimalCost(instance);
        return instance.origin() + ": the listed cost is " + show(listed) + ", but "
                + (optimal == SearchResult.NO_PATH ? "there is no path" : "the cheapest path costs " + show(optimal))
                + ", and that is what is judged. " + likelyRule((GridSpace) instance.definition(), listed);
    }

    private static String likelyRule(GridSpace space, double listed) {
        if (space.hasBlockedEnd()) {
            return "The start or the goal is a blocked cell. x is the column and y the row.";
        }
        Grid grid = space.grid();
        Map<String, Movement> candidates = new LinkedHashMap<>();
        for (double diagonal : new double[] {grid.rules().diagonalCost(), 1.5, Movement.SQRT2, 1}) {
            for (boolean cut :
                    new boolean[] {grid.rules().cutCorners(), !grid.rules().cutCorners()}) {
                candidates.put(
                        "diagonal: " + (diagonal == Movement.SQRT2 ? "sqrt2" : show(diagonal)) + ", cutCorners: " + cut,
                        new Movement(true, diagonal, cut, grid.rules().terrain()));
            }
        }
        candidates.put("moves: 4", new Movement(false, 1, false, grid.rules().terrain()));
        for (Map.Entry<String, Movement> candidate : candidates.entrySet()) {
            Grid other = new Grid(grid.width(), grid.symbols(), candidate.getValue());
            GridSpace retried = new GridSpace(other, space.start(), space.goal(), GridEstimate.ZERO);
            if (agrees(listed, BestFirst.USUAL.dijkstra(retried).cost())) {
                return "The listed cost fits the rule \"" + candidate.getKey() + "\".";
            }
        }
        return "No usual rule gives the listed cost. Is this the right map?";
    }

    private static Optional<String> inconsistency(GraphSpace graph, Algorithm algorithm) {
        for (GraphSpace.Edge edge : graph.edges()) {
            boolean forward = algorithm.trustsHeuristic() && drops(graph, Side.FORWARD, edge.from(), edge.to(), edge);
            if (forward || (algorithm.isTwoWay() && drops(graph, Side.BACKWARD, edge.to(), edge.from(), edge))) {
                return Optional.of((forward ? "toGoal" : "toStart") + " is inconsistent on the edge from "
                        + graph.describe(edge.from()) + " to " + graph.describe(edge.to())
                        + ", so a solver may have to reopen closed states. If that is intended, give the task"
                        + " \"reopening: true\".");
            }
        }
        return Optional.empty();
    }

    private static boolean drops(GraphSpace graph, Side side, int parent, int child, GraphSpace.Edge edge) {
        return !Costs.atMost(graph.estimate(side, parent), edge.cost() + graph.estimate(side, child));
    }
}
