package frontier.teaching.publishing.quick;

import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.bidirectional.BidirectionalRules;
import frontier.catalog.algorithms.depthfirst.DepthFirstRules;
import frontier.engine.problemset.Algorithm;
import java.util.List;

/** An algorithm that the form offers, the class that it asks for, and when its statement says to expand and to stop. */
public record QuickTask(Algorithm algorithm, String className, String order, String stop) {
    private static final String TAKEN = "a goal is taken from OPEN";

    public static final List<QuickTask> ALL = List.of(
            new QuickTask(DepthFirstRules.DFS, "DepthFirst", "the state that was generated last", TAKEN),
            new QuickTask(BestFirstRules.BFS, "BreadthFirst", "the state that was generated first", TAKEN),
            new QuickTask(BestFirstRules.GREEDY, "Greedy", "a state with the least $h$", TAKEN),
            new QuickTask(BestFirstRules.UCS, "UniformCost", "a state with the least $g$", TAKEN),
            new QuickTask(BestFirstRules.ASTAR, "AStar", "a state with the least $f = g + h$", TAKEN),
            new QuickTask(
                    BidirectionalRules.BIBS,
                    "BiBS",
                    "a state with the least $g$ of either side",
                    "$U$ is at most the sum of the two sides' least $g$"),
            new QuickTask(
                    BidirectionalRules.BIASTAR,
                    "BiAStar",
                    "a state with the least $f = g + h$ of either side",
                    "$U$ is at most the least $f$ of one of the sides"),
            new QuickTask(
                    BidirectionalRules.MM,
                    "MM",
                    "a state with the least $p = \\max(g + h, 2g)$ of either side",
                    "$U$ is at most the smaller of the two sides' least $p$"));

    String api() {
        return algorithm.isTwoWay() ? "TwoWaySolver" : "Solver";
    }

    String stub() {
        boolean twoWay = algorithm.isTwoWay();
        return """
                import frontier.api.*;

                public class %s implements %s {
                    @Override
                    public <S> Answer<S> solve(%sProblem<S> problem, Heuristic<S> toGoal%s) {
                        return Answer.none();
                    }
                }
                """.formatted(className, api(), twoWay ? "TwoWay" : "", twoWay ? ", Heuristic<S> toStart" : "");
    }
}
